#include <stdlib.h>
#include <string.h>

#include "runner/auditor.h"
#include "runner/memory.h"

typedef struct {
    Item item;
    int64_t parent;
} NodeLink;

static bool audit_node(Audit *audit, const NodeLink *links, int64_t at, const NodeLayout *layout) {
    Item item = links[at].item;
    const char *node = pointer_in(item);
    const Entry *known = table_find(&case_blocks, node);
    /* Without the budget, a deep tree that shares nodes would take quadratic time. */
    bool is_repeat = known && known->walk == audit->walk;
    for (int64_t up = links[at].parent;
         is_repeat && up >= 0 && audit->ancestors_visited++ < MAX_VALUES; up = links[up].parent)
        if (pointer_in(links[up].item) == node)
            return found(audit, item, node,
                         (Flaw){.kind = FAULT_CYCLE, .earlier_path = links[up].item.path});

    /* Several trees of an answer may share input nodes, but one tree may not. */
    if (is_repeat && known->owner == OWNER_INPUT)
        found(audit, item, node,
              (Flaw){.kind = FAULT_SHARED,
                     .survivable = true,
                     .earlier_path = known->path,
                     .earlier_slot = known->referrer});

    size_t room = 0;
    if (!follow(audit, item, DUTY_MAY_FREE, &room)) return false;
    if (room < (size_t)layout->size)
        return found(
            audit, item, node,
            (Flaw){.kind = FAULT_TOO_SHORT, .claimed = layout->size, .available = (int64_t)room});
    Entry *entry = table_add(&case_blocks, node);
    entry->walk = audit->walk;
    entry->path = item.path;
    entry->referrer = item.slot;
    picture(audit, item, 1);
    Item value = {item.path, {ELEMENT_INT, 0}, node + layout->value};
    value.path.is_node_value = true;
    if (!check_written(audit, value)) return false;
    emit_number(audit, *(const int *)value.slot);
    return count_values(audit, item, 1);
}

/* A list is a tree whose nodes have one link. No recursion: either may be a million deep. */
bool audit_nodes(Audit *audit, Item root) {
    const NodeLayout *layout = signature_nodes(audit->call->signature, root.shape.element);
    int64_t count = 1, capacity = 16;
    NodeLink *links = resize(NULL, capacity * sizeof *links);
    links[0] = (NodeLink){root, -1};
    size_t count_at = audit->answer->size;
    emit_number(audit, 0);
    audit->walk++;
    bool readable = true;
    for (int64_t at = 0; readable && at < count; at++) {
        Item item = links[at].item;
        readable = check_written(audit, item);
        if (readable && !pointer_in(item)) emit_number(audit, NO_NODE);
        if (!readable || !pointer_in(item)) continue;
        readable = audit_node(audit, links, at, layout);
        if (count + 2 > capacity) links = resize(links, (capacity *= 2) * sizeof *links);
        for (int link = 0; link < layout->link_count; link++) {
            Item child = {item.path, item.shape,
                          (const char *)pointer_in(item) + layout->links[link]};
            unsigned step = child.path.links++;
            if (step < CHAR_BIT * sizeof child.path.turns) child.path.turns |= link << step;
            links[count++] = (NodeLink){child, at};
        }
    }
    if (audit->job->send_answers) memcpy(audit->answer->bytes + count_at, &count, sizeof count);
    free(links);
    return readable;
}
