#include "runner/auditor.h"

#include <string.h>

#include "runner/lane.h"
#include "runner/records.h"
#include "runner/stores.h"

/* This and record_block are not inlined: Memcheck pays for a frame's size on every call. */
__attribute__((noinline)) bool found(Audit *audit, Item item, const void *about, Flaw flaw) {
    enum { QUOTED_BYTES = 64 };
    if (flaw.survivable && audit->has_survived_fault) return true;
    audit->has_survived_fault = true;
    Fault fault = {flaw.kind,
                   flaw.survivable,
                   item.path,
                   flaw.earlier_path,
                   item.shape,
                   memory_describe(about),
                   flaw.claimed,
                   flaw.available,
                   stores_last(item.slot),
                   stores_last(flaw.earlier_slot),
                   stores_last_caller(item.slot)};
    if (flaw.kind == FAULT_UNTERMINATED)
        memcpy(fault.text, about,
               flaw.claimed < QUOTED_BYTES ? (size_t)flaw.claimed : QUOTED_BYTES);
    record(RECORD_FAULT, &fault, sizeof fault);
    return flaw.survivable;
}

void emit(Audit *audit, const void *bytes, size_t size) {
    Encoded *answer = audit->answer;
    if (!audit->job->send_answers || size == 0) return;
    if (answer->size + size > answer->capacity) {
        answer->capacity = 2 * (answer->size + size);
        answer->bytes = resize(answer->bytes, answer->capacity);
    }
    memcpy(answer->bytes + answer->size, bytes, size);
    answer->size += size;
}

void emit_number(Audit *audit, int64_t number) {
    emit(audit, &number, sizeof number);
}

bool count_values(Audit *audit, Item item, int64_t count) {
    audit->value_count += count;
    return audit->value_count <= MAX_VALUES ||
           found(audit, item, NULL, (Flaw){.kind = FAULT_HUGE_RESULT});
}

__attribute__((noinline)) static void record_block(Item item, int64_t count) {
    PicturedBlock block = {item.path, item.shape, memory_describe(pointer_in(item)), count};
    record(RECORD_BLOCK, &block, sizeof block);
}

void picture(const Audit *audit, Item item, int64_t count) {
    Path path = item.path;
    if (audit->job->send_blocks && path.links < PICTURED_ITEMS && path.index[0] < PICTURED_ITEMS &&
        path.index[1] < PICTURED_ITEMS)
        record_block(item, count);
}

bool is_written(Item item) {
    size_t width = shape_width(item.shape);
    if (lane_written_bytes(item.slot, width) < width) return false;
    if (shape_is_pointer(item.shape)) return (uintptr_t)pointer_in(item) != UNSET_POINTER;
    return item.path.root != ROOT_COLUMNS || *(const int *)item.slot != UNSET_INT;
}

bool check_written(Audit *audit, Item item) {
    if (is_written(item)) return true;
    lane_report_unwritten(item.slot, shape_width(item.shape));
    return found(audit, item, item.slot, (Flaw){.kind = FAULT_NEVER_WRITTEN});
}

/* Checks that the caller could free the item's pointer, and only once. */
static bool take_ownership(Audit *audit, Item item, Block block, Duty duty) {
    const char *pointer = pointer_in(item);
    Entry *home = block.region == REGION_HEAP ? table_add(&case_blocks, block.start) : NULL;
    if (home && (home->owner == OWNER_INPUT || home->owner == OWNER_INPUT_LENGTHS)) return true;
    if (duty == DUTY_READ) {
        if (home) memory_keep_forever(block.start);
        return true;
    }
    bool survivable = duty == DUTY_MAY_FREE;
    if (home && home->owner == OWNER_SOLUTION) home->to_free = true;
    if (!home || pointer != block.start || home->owner != OWNER_SOLUTION)
        return found(audit, item, pointer,
                     (Flaw){.kind = FAULT_NOT_OWNED, .survivable = survivable});
    if (home->referrer)
        return found(audit, item, pointer,
                     (Flaw){.kind = FAULT_SHARED,
                            .survivable = survivable,
                            .earlier_path = home->path,
                            .earlier_slot = home->referrer});
    home->referrer = item.slot;
    home->path = item.path;
    return true;
}

bool follow(Audit *audit, Item item, Duty duty, size_t *room) {
    const char *pointer = pointer_in(item);
    Block block = memory_locate(pointer);
    bool is_alive = block.region == REGION_HEAP || block.region == REGION_STATIC ||
                    block.region == REGION_LITERAL;
    if (!is_alive || pointer < block.start || pointer > block.start + block.size)
        return found(audit, item, pointer, (Flaw){.kind = FAULT_UNREADABLE});
    *room = (size_t)(block.start + block.size - pointer);
    return take_ownership(audit, item, block, duty);
}
