/* Walks nodes of any kind, breadth first, and numbers them as it meets them. No recursion: a list
 * may be a million deep.
 *
 * The links that own their nodes come first, and each must lead to a node not seen before. Then
 * come the loose ones, such as `random`, which may lead to any. */
#include <stdlib.h>
#include <string.h>

#include "runner/auditor.h"
#include "runner/memory.h"

typedef struct {
    Item item;
    int32_t from;  /* the node that has this link, or NO_NODE for the root */
    int32_t place; /* its place among that node's links, or MAX_LINKS + its place in `items` */
} Link;

typedef struct {
    const char *address;
    Path path;
    int32_t parent;
} Visit;

typedef struct {
    Audit *audit;
    const NodeLayout *layout;
    uint32_t number;
    Buffer owning, loose; /* of Link */
    Buffer visits, nodes; /* a Visit and a WireNode for each node */
    Buffer items;         /* of int32_t */
} Walk;

static const Visit *visit_at(const Walk *walk, int32_t node) {
    return (const Visit *)walk->visits.bytes + node;
}

static void set_link(Walk *walk, Link link, int32_t target) {
    if (link.from == NO_NODE) return;
    if (link.place >= MAX_LINKS) ((int32_t *)walk->items.bytes)[link.place - MAX_LINKS] = target;
    else ((WireNode *)walk->nodes.bytes)[link.from].links[link.place] = target;
}

static Item member_of(Item node, Member member, Shape shape, int offset) {
    Item item = {node.path, shape, (const char *)item_pointer(node) + offset};
    item.path.member = member;
    return item;
}

static bool check_not_met(Walk *walk, Link link, const Entry *known) {
    Audit *audit = walk->audit;
    const char *node = item_pointer(link.item);
    /* Without the budget, a deep tree that shares nodes would take quadratic time. */
    for (int32_t up = link.from; up != NO_NODE && audit->ancestors_visited++ < MAX_VALUES;
         up = visit_at(walk, up)->parent)
        if (visit_at(walk, up)->address == node)
            return audit_flaw(
                audit, link.item, node,
                (Flaw){.kind = FAULT_CYCLE, .earlier_path = visit_at(walk, up)->path});
    /* Several trees of an answer may share input nodes, but one tree may not. */
    return known->owner != OWNER_INPUT || audit_flaw(audit, link.item, node,
                                                     (Flaw){.kind = FAULT_SHARED,
                                                            .survivable = true,
                                                            .earlier_path = known->path,
                                                            .earlier_slot = known->referrer});
}

static bool queue_array(Walk *walk, Item node, int32_t number, bool is_owned) {
    const NodeLayout *layout = walk->layout;
    Item count = member_of(node, MEMBER_COUNT, (Shape){ELEMENT_INT, 0}, layout->array_count);
    Item array = member_of(node, MEMBER_ARRAY, (Shape){node.shape.element, 1}, layout->array);
    if (!audit_written(walk->audit, count)) return false;
    int size = *(const int *)count.slot;
    if (size == UNSET_INT)
        return audit_flaw(walk->audit, count, count.slot, (Flaw){.kind = FAULT_NEVER_WRITTEN});
    /* An empty array's pointer is never read. */
    if (size == 0 && !item_is_written(array)) return true;
    if (!audit_block(walk->audit, array, size, DUTY_FREE)) return false;
    WireNode *wire = (WireNode *)walk->nodes.bytes + number;
    wire->first_item = (int32_t)(walk->items.size / sizeof(int32_t));
    wire->item_count = size;
    for (int i = 0; i < size; i++) {
        Link link = {item_step(node, MAX_LINKS + i, (char *const *)item_pointer(array) + i), number,
                     MAX_LINKS + wire->first_item + i};
        buffer_append(&walk->items, &(int32_t){NO_NODE}, sizeof(int32_t));
        buffer_append(is_owned && layout->array_owns ? &walk->owning : &walk->loose, &link,
                      sizeof link);
    }
    return true;
}

static bool add_node(Walk *walk, Link link, bool is_owned) {
    Audit *audit = walk->audit;
    const NodeLayout *layout = walk->layout;
    Item item = link.item;
    const char *node = item_pointer(item);
    size_t room = 0;
    if (!audit_follow(audit, item, DUTY_FREE, &room)) return false;
    if (room < (size_t)layout->size)
        return audit_flaw(
            audit, item, node,
            (Flaw){.kind = FAULT_TOO_SHORT, .room = (int64_t)room, .node_size = layout->size});
    int32_t number = (int32_t)(walk->visits.size / sizeof(Visit));
    Entry *entry = table_add(&case_blocks, node);
    entry->walk = walk->number;
    entry->node = number;
    entry->path = item.path;
    entry->referrer = item.slot;
    audit_picture(audit, item, 1);
    Item value = member_of(item, MEMBER_VALUE, (Shape){ELEMENT_INT, 0}, layout->value);
    if (!audit_written(audit, value) || !audit_count(audit, item, 1)) return false;

    WireNode wire = {.value = *(const int *)value.slot, .links = {NO_NODE, NO_NODE, NO_NODE}};
    buffer_append(&walk->nodes, &wire, sizeof wire);
    buffer_append(&walk->visits, &(Visit){node, item.path, link.from}, sizeof(Visit));
    set_link(walk, link, number);
    for (int i = 0; i < layout->link_count; i++) {
        Link next = {item_step(item, i, node + layout->links[i]), number, i};
        buffer_append(is_owned && i < layout->owning_links ? &walk->owning : &walk->loose, &next,
                      sizeof next);
    }
    return !layout->has_array || queue_array(walk, item, number, is_owned);
}

static bool not_a_copy(Walk *walk, Item item, FaultKind kind, int input_node) {
    return audit_flaw(walk->audit, item, NULL,
                      (Flaw){.kind = kind,
                             .input_node = input_node,
                             .input_value = inputs_original_value(input_node)});
}

static bool follow_link(Walk *walk, Link link, bool is_owning) {
    if (!audit_written(walk->audit, link.item)) return false;
    if (!item_pointer(link.item)) return true;
    const Entry *known = table_find(&case_blocks, item_pointer(link.item));
    int original = walk->layout->must_be_copied && known && known->owner == OWNER_INPUT
                       ? inputs_original_number(item_pointer(link.item))
                       : NO_NODE;
    if (original != NO_NODE) return not_a_copy(walk, link.item, FAULT_NOT_COPIED, original);
    bool was_met = known && known->walk == walk->number;
    if (was_met && !is_owning) {
        set_link(walk, link, known->node);
        return true;
    }
    return (!was_met || check_not_met(walk, link, known)) && add_node(walk, link, is_owning);
}

/* The queue grows meanwhile. Links that were followed are dropped once they are half of it. */
static bool follow_links(Walk *walk, Buffer *queue) {
    bool readable = true;
    for (size_t at = 0; readable && at < queue->size;) {
        Link link = *(const Link *)(queue->bytes + at);
        at += sizeof link;
        if (2 * at >= queue->size) {
            memmove(queue->bytes, queue->bytes + at, queue->size -= at);
            at = 0;
        }
        readable = follow_link(walk, link, queue == &walk->owning);
    }
    return readable;
}

bool audit_nodes(Audit *audit, Item root) {
    static uint32_t walks;
    Walk walk = {
        .audit = audit, .layout = &audit->job->layouts[root.shape.element], .number = ++walks};
    buffer_append(&walk.owning, &(Link){.item = root, .from = NO_NODE}, sizeof(Link));
    bool readable = follow_links(&walk, &walk.owning) && follow_links(&walk, &walk.loose);
    int changed = readable ? inputs_changed_original() : NO_NODE;
    if (changed != NO_NODE) readable = not_a_copy(&walk, root, FAULT_INPUT_CHANGED, changed);
    audit_send_number(audit, (int64_t)(walk.nodes.size / sizeof(WireNode)));
    audit_send_number(audit, (int64_t)(walk.items.size / sizeof(int32_t)));
    audit_send(audit, walk.nodes.bytes, walk.nodes.size);
    audit_send(audit, walk.items.bytes, walk.items.size);
    Buffer *buffers[] = {&walk.owning, &walk.loose, &walk.visits, &walk.nodes, &walk.items};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) free(buffers[i]->bytes);
    return readable;
}
