#include "runner/audit.h"

#include <string.h>

#include "runner/auditor.h"
#include "runner/lane.h"

static Item item_at(Item array, const char *items, int64_t index) {
    Item item = {array.path, shape_item(array.shape), NULL};
    item.slot = items + (size_t)index * shape_width(item.shape);
    if (array.path.member == MEMBER_ARRAY)
        return item_step(array, MAX_LINKS + (int)index, item.slot);
    item.path.index[item.path.depth++] = (int32_t)index;
    return item;
}

static bool audit_string(Audit *audit, Item item, Duty duty) {
    enum { STEP = 256 }; /* a short string may sit in a huge buffer */
    size_t room = 0;
    if (!audit_follow(audit, item, duty, &room)) return false;
    const char *text = item_pointer(item), *end = NULL;
    size_t checked = 0;
    while (!end && checked < room) {
        size_t step = room - checked < STEP ? room - checked : STEP;
        size_t written = lane_written_bytes(text + checked, step);
        end = memchr(text + checked, '\0', written);
        checked += written;
        if (written < step) break;
    }
    if (!end) {
        if (checked < room) lane_report_unwritten(text + checked, 1);
        const char *fill = memchr(text, (char)UNSET_INT, checked);
        Flaw flaw = {.kind = FAULT_UNTERMINATED,
                     .string_length = fill ? fill - text : (int64_t)checked,
                     .room = (int64_t)room};
        return audit_flaw(audit, item, text, flaw);
    }
    audit_picture(audit, item, end - text);
    audit_send_number(audit, end - text);
    audit_send(audit, text, (size_t)(end - text));
    return audit_count(audit, item, (end - text) / STEP);
}

/* Tells a count that runs past what was filled from a gap in the middle. */
static bool check_filled(Audit *audit, Item array, int64_t count) {
    const char *items = item_pointer(array);
    size_t width = shape_width(shape_item(array.shape));
    int64_t filled = (int64_t)(lane_written_bytes(items, count * width) / width);
    if (shape_is_pointer(shape_item(array.shape)))
        for (int64_t i = 0; i < filled; i++)
            if (((const uintptr_t *)items)[i] == UNSET_POINTER) filled = i;
    if (filled == count) return true;

    Item gap = item_at(array, items, filled);
    for (int64_t i = filled + 1; i < count; i++) {
        Item later = item_at(array, items, i);
        /* ASan fills only the start of a large block, and the rest reads as zero. */
        if (item_is_written(later) && !(shape_is_pointer(later.shape) && !item_pointer(later)))
            return audit_written(audit, gap);
    }
    lane_report_unwritten(gap.slot, width);
    return audit_flaw(audit, array, items,
                      (Flaw){.kind = FAULT_NOT_FILLED, .claimed = count, .available = filled});
}

bool audit_block(Audit *audit, Item array, int64_t count, Duty duty) {
    if (count < 0)
        return audit_flaw(audit, array, NULL,
                          (Flaw){.kind = FAULT_NEGATIVE_LENGTH, .claimed = count});
    if (!audit_written(audit, array)) return false;
    if (count == 0 && !item_pointer(array)) return true;
    size_t room = 0;
    if (!audit_follow(audit, array, duty, &room)) return false;
    int64_t fits = (int64_t)(room / shape_width(shape_item(array.shape)));
    if (fits < count)
        return audit_flaw(audit, array, item_pointer(array),
                          (Flaw){.kind = FAULT_TOO_SHORT, .claimed = count, .available = fits});
    audit_picture(audit, array, count);
    return audit_count(audit, array, count) && check_filled(audit, array, count);
}

static int64_t row_length(const Audit *audit, Item row, int64_t index) {
    if (audit->forced_lengths == LENGTHS_AS_RETURNED) return audit->lengths[index];
    if (audit->forced_lengths != LENGTHS_FROM_BLOCKS) return audit->forced_lengths;
    return (int64_t)(memory_locate(item_pointer(row)).size / shape_width(shape_item(row.shape)));
}

/* The array itself has passed audit_block. */
static bool audit_items(Audit *audit, Item array, int64_t count) {
    const char *items = item_pointer(array);
    Shape shape = shape_item(array.shape);
    audit_send_number(audit, count);
    if (!shape_is_pointer(shape)) {
        audit_send(audit, items, count * shape_width(shape));
        return true;
    }
    bool readable = true;
    for (int64_t i = 0; readable && i < count; i++) {
        Item item = item_at(array, items, i);
        if (shape.depth > 0) {
            int64_t length = row_length(audit, item, i);
            readable =
                audit_block(audit, item, length, DUTY_FREE) && audit_items(audit, item, length);
        } else {
            readable = shape_is_nodes(shape) ? audit_nodes(audit, item)
                                             : audit_string(audit, item, DUTY_FREE);
        }
    }
    return readable;
}

static bool audit_columns(Audit *audit, const void *slot, int64_t count) {
    Item columns = {{.root = ROOT_COLUMNS}, {ELEMENT_INT, 1}, slot};
    if (!item_is_written(columns) || item_pointer(columns) == memory_unset_columns())
        return count == 0 || audit_flaw(audit, columns, NULL,
                                        (Flaw){.kind = FAULT_COLUMNS_UNSET, .claimed = count});
    if (!audit_block(audit, columns, count, DUTY_FREE)) return false;
    audit->lengths = item_pointer(columns);
    for (int64_t i = 0; i < count; i++)
        if (audit->lengths[i] == UNSET_INT)
            return audit_written(audit, item_at(columns, item_pointer(columns), i));
    return true;
}

static bool audit_array(Audit *audit, Item root, int forced_size) {
    const Call *call = audit->call;
    const Argument *argument = &call->arguments[call->signature->answer_argument];
    int64_t count = argument->count;
    if (call->size_slot) {
        Item size = {root.path, {ELEMENT_INT, 0}, call->size_slot};
        audit_picture(audit, (Item){{.root = ROOT_SIZE}, {ELEMENT_INT, 1}, &call->size_slot}, 1);
        if (!item_is_written(size) || *call->size_slot == UNSET_INT) {
            lane_report_unwritten(size.slot, sizeof(int));
            return audit_flaw(audit, size, NULL, (Flaw){.kind = FAULT_SIZE_UNSET});
        }
        count = forced_size ? forced_size : *call->size_slot;
    } else if (call->signature->form == ANSWER_PREFIX) {
        if (!audit_written(audit, (Item){root.path, {ELEMENT_INT, 0}, &call->returned}))
            return false;
        count = (int)call->returned.integer;
    }
    if (!audit_block(audit, root, count, DUTY_FREE)) return false;
    if (root.shape.depth == 2 && audit->forced_lengths == LENGTHS_AS_RETURNED &&
        !audit_columns(audit, call->columns_slot ? call->columns_slot : &argument->lengths, count))
        return false;
    return audit_items(audit, root, count);
}

bool audit_answer(const Job *job, const Call *call, bool is_last_case, Buffer *answer) {
    const Signature *signature = call->signature;
    Audit audit = {.job = job,
                   .call = call,
                   .answer = answer,
                   .forced_lengths = is_last_case ? job->experiment.lengths : 0};
    Item root = {{.root = ROOT_ANSWER}, signature_answer(signature), &call->returned};
    if (signature->form != ANSWER_RETURNED)
        root.slot = &call->arguments[signature->answer_argument].value;

    audit_send_number(&audit, signature - job->signatures);
    if (root.shape.element == ELEMENT_VOID) return true;
    if (root.shape.depth > 0)
        return audit_array(&audit, root, is_last_case ? job->experiment.size : 0);
    if (!audit_written(&audit, root)) return false;
    if (shape_is_nodes(root.shape)) return audit_nodes(&audit, root);
    if (shape_is_pointer(root.shape)) return audit_string(&audit, root, DUTY_READ);
    audit_send(&audit, root.slot, shape_width(root.shape));
    return true;
}
