#include "runner/auditor.h"

#include <string.h>

#include "runner/lane.h"
#include "runner/records.h"
#include "runner/stores.h"

/* This and record_block are not inlined: Memcheck pays for a frame's size on every call. */
__attribute__((noinline)) bool audit_flaw(Audit *audit, Item item, const void *about, Flaw flaw) {
    enum { QUOTED_BYTES = 64 };
    if (flaw.survivable && audit->has_survived_fault) return true;
    audit->has_survived_fault = true;
    Fault fault = {.kind = flaw.kind,
                   .call = current_call,
                   .is_from_audit = true,
                   .survivable = flaw.survivable,
                   .path = item.path,
                   .earlier_path = flaw.earlier_path,
                   .shape = item.shape,
                   .place = memory_describe(about),
                   .claimed = flaw.claimed,
                   .available = flaw.available,
                   .string_length = flaw.string_length,
                   .room = flaw.room,
                   .input_node = flaw.input_node,
                   .input_value = flaw.input_value,
                   .node_size = flaw.node_size,
                   .stored = stores_last(item.slot),
                   .earlier_stored = stores_last(flaw.earlier_slot),
                   .store_called = stores_last_caller(item.slot)};
    if (flaw.kind == FAULT_UNTERMINATED)
        memcpy(fault.text, about,
               flaw.string_length < QUOTED_BYTES ? (size_t)flaw.string_length : QUOTED_BYTES);
    record(RECORD_FAULT, &fault, sizeof fault);
    return flaw.survivable;
}

void audit_send(Audit *audit, const void *bytes, size_t size) {
    if (audit->job->send_answers) buffer_append(audit->answer, bytes, size);
}

void audit_send_number(Audit *audit, int64_t number) {
    audit_send(audit, &number, sizeof number);
}

bool audit_count(Audit *audit, Item item, int64_t count) {
    audit->value_count += count;
    return audit->value_count <= MAX_VALUES ||
           audit_flaw(audit, item, NULL, (Flaw){.kind = FAULT_HUGE_RESULT});
}

__attribute__((noinline)) static void record_block(const Audit *audit, Item item, int64_t count) {
    const char *start = item_pointer(item);
    PicturedBlock block = {.call = current_call,
                           .path = item.path,
                           .shape = item.shape,
                           .place = memory_describe(start),
                           .count = count};
    if (shape_is_nodes(item.shape)) {
        const NodeLayout *layout = &audit->job->layouts[item.shape.element];
        memcpy(block.bytes, start + layout->value, sizeof(int));
        for (int i = 0; i < layout->link_count; i++)
            memcpy(block.bytes + (i + 1) * sizeof(void *), start + layout->links[i],
                   sizeof(void *));
    } else {
        size_t size = count * (item.shape.depth > 0 ? shape_width(shape_item(item.shape)) : 1);
        if (size > 0) memcpy(block.bytes, start, size < PICTURED_BYTES ? size : PICTURED_BYTES);
    }
    record(RECORD_BLOCK, &block, sizeof block);
}

void audit_picture(const Audit *audit, Item item, int64_t count) {
    Path path = item.path;
    if (audit->job->send_blocks && current_case == audit->job->last_case &&
        path.links < PICTURED_ITEMS && path.index[0] < PICTURED_ITEMS &&
        path.index[1] < PICTURED_ITEMS)
        record_block(audit, item, count);
}

Item item_step(Item node, int step, const void *slot) {
    return (Item){path_step(node.path, step), {node.shape.element, 0}, slot};
}

bool item_is_written(Item item) {
    size_t width = shape_width(item.shape);
    if (lane_written_bytes(item.slot, width) < width) return false;
    if (shape_is_pointer(item.shape)) return (uintptr_t)item_pointer(item) != UNSET_POINTER;
    return item.path.root != ROOT_COLUMNS || *(const int *)item.slot != UNSET_INT;
}

bool audit_written(Audit *audit, Item item) {
    if (item_is_written(item)) return true;
    lane_report_unwritten(item.slot, shape_width(item.shape));
    return audit_flaw(audit, item, item.slot, (Flaw){.kind = FAULT_NEVER_WRITTEN});
}

/* Checks that the caller could free the item's pointer, and only once. */
static bool take_ownership(Audit *audit, Item item, Block block, Duty duty) {
    const char *pointer = item_pointer(item);
    Entry *home = block.region == REGION_HEAP ? table_add(&case_blocks, block.start) : NULL;
    if (home && (home->owner == OWNER_INPUT || home->owner == OWNER_INPUT_LENGTHS)) return true;
    if (duty == DUTY_READ || audit->call->signature->role == ROLE_METHOD) {
        if (home && !home->is_kept) memory_keep_forever(block.start);
        if (home) home->is_kept = true;
        return true;
    }
    if (home && home->owner == OWNER_SOLUTION) home->to_free = true;
    if (!home || pointer != block.start || home->owner != OWNER_SOLUTION)
        return audit_flaw(audit, item, pointer,
                          (Flaw){.kind = FAULT_NOT_OWNED, .survivable = true});
    if (home->referrer)
        return audit_flaw(audit, item, pointer,
                          (Flaw){.kind = FAULT_SHARED,
                                 .survivable = true,
                                 .earlier_path = home->path,
                                 .earlier_slot = home->referrer});
    home->referrer = item.slot;
    home->path = item.path;
    return true;
}

bool audit_follow(Audit *audit, Item item, Duty duty, size_t *room) {
    const char *pointer = item_pointer(item);
    Block block = memory_locate(pointer);
    bool is_alive = block.region == REGION_HEAP || block.region == REGION_STATIC ||
                    block.region == REGION_LITERAL;
    if (!is_alive || pointer < block.start || pointer > block.start + block.size)
        return audit_flaw(audit, item, pointer, (Flaw){.kind = FAULT_UNREADABLE});
    *room = (size_t)(block.start + block.size - pointer);
    return take_ownership(audit, item, block, duty);
}
