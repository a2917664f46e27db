#include "value/wire.h"

#include <math.h>
#include <string.h>

#include "value/kinds.h"

typedef union {
    int small;
    unsigned positive;
    int64_t large;
    double real;
    char byte;
} Scalar;

void wire_put_number(GString *bytes, int64_t number) {
    g_string_append_len(bytes, (const char *)&number, sizeof number);
}

static Scalar scalar_of(const json_t *value, Element element) {
    switch (element) {
    case ELEMENT_LONG: return (Scalar){.large = json_integer_value(value)};
    case ELEMENT_DOUBLE: return (Scalar){.real = json_number_value(value)};
    case ELEMENT_BOOL: return (Scalar){.byte = json_is_true(value)};
    case ELEMENT_CHAR: return (Scalar){.byte = json_string_value(value)[0]};
    default: return (Scalar){.positive = (unsigned)json_integer_value(value)};
    }
}

static void put_nodes(GString *bytes, const json_t *value, Element element) {
    g_auto(Graph) graph = graph_new();
    kind_of(element)->read(value, &graph);
    wire_put_number(bytes, graph.nodes->len);
    wire_put_number(bytes, graph.items->len);
    g_string_append_len(bytes, graph.nodes->data, (gssize)(graph.nodes->len * sizeof(WireNode)));
    g_string_append_len(bytes, graph.items->data, (gssize)(graph.items->len * sizeof(int32_t)));
}

void wire_put_value(GString *bytes, const json_t *value, Shape shape) {
    if (shape_is_nodes(shape)) {
        put_nodes(bytes, value, shape.element);
    } else if (!shape_is_pointer(shape)) {
        Scalar scalar = scalar_of(value, shape.element);
        g_string_append_len(bytes, &scalar.byte, (gssize)shape_width(shape));
    } else if (json_is_string(value)) {
        wire_put_number(bytes, (int64_t)json_string_length(value));
        g_string_append(bytes, json_string_value(value));
    } else {
        wire_put_number(bytes, (int64_t)json_array_size(value));
        for (size_t i = 0; i < json_array_size(value); i++)
            wire_put_value(bytes, json_array_get(value, i), shape_item(shape));
    }
}

static bool take(WireReader *reader, void *target, size_t size) {
    if ((size_t)(reader->end - reader->next) < size) return false;
    memcpy(target, reader->next, size);
    reader->next += size;
    return true;
}

static json_t *take_scalar(WireReader *reader, Shape shape) {
    Scalar scalar = {.large = 0};
    if (!take(reader, &scalar, shape_width(shape))) return NULL;
    switch (shape.element) {
    case ELEMENT_UNSIGNED: return json_integer(scalar.positive);
    case ELEMENT_LONG: return json_integer(scalar.large);
    case ELEMENT_BOOL: return json_boolean(scalar.byte);
    case ELEMENT_CHAR: return value_string(&scalar.byte, 1);
    case ELEMENT_DOUBLE:
        return isfinite(scalar.real) ? json_real(scalar.real) : json_sprintf("%f", scalar.real);
    default: return json_integer(scalar.small);
    }
}

bool wire_take_number(WireReader *reader, int64_t *number) {
    return take(reader, number, sizeof *number);
}

static bool take_count(WireReader *reader, int64_t *count) {
    return wire_take_number(reader, count) && *count >= 0 && *count <= reader->end - reader->next;
}

/* The solution shares the runner's memory, so a link may be anything. */
static bool links_are_sound(const Graph *graph) {
    int count = (int)graph->nodes->len;
    bool is_sound = true;
    for (int i = 0; i < count; i++) {
        const WireNode *node = &g_array_index(graph->nodes, WireNode, i);
        for (int link = 0; link < MAX_LINKS; link++)
            is_sound &= node->links[link] >= NO_NODE && node->links[link] < count;
        is_sound &= node->first_item >= 0 && node->item_count >= 0 &&
                    (int64_t)node->first_item + node->item_count <= graph->items->len;
    }
    for (guint i = 0; i < graph->items->len; i++) {
        int32_t link = g_array_index(graph->items, int32_t, i);
        is_sound &= link >= NO_NODE && link < count;
    }
    return is_sound;
}

static bool take_array(WireReader *reader, GArray *array, int64_t count) {
    g_array_set_size(array, (guint)count);
    return count == 0 || take(reader, array->data, (size_t)count * g_array_get_element_size(array));
}

static json_t *take_nodes(WireReader *reader, Shape shape) {
    g_auto(Graph) graph = graph_new();
    int64_t node_count = 0, item_count = 0;
    if (!take_count(reader, &node_count) || !take_count(reader, &item_count) ||
        !take_array(reader, graph.nodes, node_count) ||
        !take_array(reader, graph.items, item_count) || !links_are_sound(&graph))
        return NULL;
    json_t *value = kind_of(shape.element)->write(&graph);
    value_trim(value, shape);
    return value;
}

json_t *wire_take_value(WireReader *reader, Shape shape) {
    if (shape.element == ELEMENT_VOID) return json_null();
    if (shape_is_nodes(shape)) return take_nodes(reader, shape);
    if (!shape_is_pointer(shape)) return take_scalar(reader, shape);
    int64_t count = 0;
    if (!take_count(reader, &count)) return NULL;
    if (shape.depth == 0) {
        reader->next += count;
        return value_string(reader->next - count, (size_t)count);
    }
    g_autoptr(json_t) array = json_array();
    for (int64_t i = 0; i < count; i++)
        if (json_array_append_new(array, wire_take_value(reader, shape_item(shape))) != 0)
            return NULL;
    return g_steal_pointer(&array);
}
