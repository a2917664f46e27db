#include "runner/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "runner/lane.h"

void *inputs_block(const Decoder *decoder, size_t size, Owner owner) {
    void *block = resize(NULL, size);
    *table_add(&case_blocks, block) = (Entry){.address = block,
                                              .owner = (uint8_t)owner,
                                              .method = (uint8_t)decoder->method,
                                              .argument = (uint8_t)decoder->argument,
                                              .is_empty = size == 0};
    return block;
}

static void read_bytes(const char **next, void *target, size_t size) {
    memcpy(target, *next, size);
    *next += size;
}

int64_t inputs_number(const char **next) {
    int64_t number = 0;
    read_bytes(next, &number, sizeof number);
    return number;
}

static char *linked(char *const *nodes, int32_t link) {
    return link == NO_NODE ? NULL : nodes[link];
}

/* The nodes that the solution is to copy, and the description that they were built from. */
static struct {
    const NodeLayout *layout;
    char **nodes;
    size_t count;
    const char *wire;
} original;

static WireNode original_node(size_t number) {
    WireNode wire;
    memcpy(&wire, original.wire + number * sizeof wire, sizeof wire);
    return wire;
}

static bool is_intact(size_t number) {
    const NodeLayout *layout = original.layout;
    const char *node = original.nodes[number];
    WireNode wire = original_node(number);
    bool is_same = lane_block_size(node) && *(const int *)(node + layout->value) == wire.value;
    for (int link = 0; is_same && link < layout->link_count; link++)
        is_same = *(char *const *)(node + layout->links[link]) ==
                  linked(original.nodes, wire.links[link]);
    if (!is_same || !layout->has_array) return is_same;
    char *const *array = *(char **const *)(node + layout->array);
    const char *items =
        original.wire + original.count * sizeof wire + wire.first_item * sizeof(int32_t);
    is_same = *(const int *)(node + layout->array_count) == wire.item_count &&
              (wire.item_count == 0 || lane_block_size(array) >= wire.item_count * sizeof *array);
    for (int item = 0; is_same && item < wire.item_count; item++) {
        int32_t link = NO_NODE;
        read_bytes(&items, &link, sizeof link);
        is_same = array[item] == linked(original.nodes, link);
    }
    return is_same;
}

int inputs_original_number(const void *node) {
    for (size_t i = 0; i < original.count; i++)
        if (original.nodes[i] == node) return (int)i;
    return NO_NODE;
}

int inputs_changed_original(void) {
    for (size_t i = 0; i < original.count; i++)
        if (!is_intact(i)) return (int)i;
    return NO_NODE;
}

int inputs_original_value(int number) {
    return original_node(number).value;
}

static void *decode_nodes(Decoder *decoder, Element element) {
    const NodeLayout *layout = &decoder->job->layouts[element];
    size_t count = (size_t)inputs_number(&decoder->next);
    inputs_number(&decoder->next); /* the array links follow the nodes in order */
    const char *items = decoder->next + count * sizeof(WireNode);
    char **nodes = resize(NULL, (count + 1) * sizeof *nodes);
    table_reserve(&case_blocks, count);
    for (size_t i = 0; i < count; i++) nodes[i] = inputs_block(decoder, layout->size, OWNER_INPUT);
    if (layout->must_be_copied) {
        original.layout = layout;
        original.nodes = nodes;
        original.count = count;
        original.wire = decoder->next;
    }
    for (size_t i = 0; i < count; i++) {
        WireNode wire;
        read_bytes(&decoder->next, &wire, sizeof wire);
        char *node = nodes[i];
        for (int byte = 0; byte < layout->size; byte += sizeof(int)) *(int *)(node + byte) = 0;
        *(int *)(node + layout->value) = wire.value;
        for (int link = 0; link < layout->link_count; link++)
            *(char **)(node + layout->links[link]) = linked(nodes, wire.links[link]);
        if (!layout->has_array) continue;
        char **array = inputs_block(decoder, wire.item_count * sizeof *array, OWNER_INPUT);
        for (int item = 0; item < wire.item_count; item++) {
            int32_t link = NO_NODE;
            read_bytes(&items, &link, sizeof link);
            array[item] = linked(nodes, link);
        }
        *(char ***)(node + layout->array) = array;
        *(int *)(node + layout->array_count) = wire.item_count;
    }
    decoder->next = items;
    memory_free_after_case(nodes);
    return count > 0 ? nodes[0] : NULL;
}

/* Stores the value at `target`. Returns its item count, and its rows' through `lengths`. */
static int decode(Decoder *decoder, Shape shape, void *target, int **lengths) {
    if (!shape_is_pointer(shape)) {
        read_bytes(&decoder->next, target, shape_width(shape));
        return 0;
    }
    if (shape_is_nodes(shape)) {
        *(void **)target = decode_nodes(decoder, shape.element);
        return 0;
    }
    size_t count = (size_t)inputs_number(&decoder->next);
    bool is_string = shape.depth == 0;
    Shape item = is_string ? (Shape){ELEMENT_CHAR, 0} : shape_item(shape);
    size_t width = shape_width(item);
    char *items = inputs_block(decoder, (count + is_string) * width, OWNER_INPUT);
    *(void **)target = items;
    if (is_string) items[count] = '\0';
    if (!shape_is_pointer(item)) {
        read_bytes(&decoder->next, items, count * width);
        return (int)count;
    }
    int *row_lengths = NULL;
    if (item.depth > 0 && lengths)
        *lengths = row_lengths = inputs_block(decoder, count * sizeof(int), OWNER_INPUT_LENGTHS);
    for (size_t i = 0; i < count; i++) {
        int length = decode(decoder, item, items + i * width, NULL);
        if (row_lengths) row_lengths[i] = length;
    }
    return (int)count;
}

Argument inputs_argument(Decoder *decoder, Shape shape) {
    Argument argument = {0};
    argument.count = decode(decoder, shape, &argument.value, &argument.lengths);
    return argument;
}

void inputs_release(void) {
    for (size_t i = 0; i < case_blocks.capacity; i++) {
        const Entry *entry = &case_blocks.entries[i];
        if (entry->to_free || (entry->owner != OWNER_SOLUTION && lane_block_size(entry->address)))
            free((void *)entry->address);
        else if (entry->is_empty) /* Memcheck cannot say whether the solution freed it */
            memory_keep_forever(entry->address);
    }
    table_clear(&case_blocks);
    explicit_bzero(&original, sizeof original);
    /* strtok remembers a place in the last string it cut, which would hide a leak of that string.
     */
    static char nothing[1];
    (void)strtok(nothing, "");
}
