#include "runner/audit.h"

#include <stdlib.h>
#include <string.h>

#include "runner/lane.h"
#include "runner/records.h"
#include "runner/stores.h"

/* What the caller is entitled to do with a block. */
typedef enum {
    DUTY_READ,      /* a char* result: nobody frees it */
    DUTY_MAY_FREE,  /* rows and nodes: nobody knows whether LeetCode frees them */
    DUTY_MUST_FREE, /* the outer array and the column sizes */
} Duty;

/* A place in the answer, and the memory that holds its value. */
typedef struct {
    Path path;
    Shape shape;
    const void *slot;
} Item;

/* The parts of a Fault that differ from one check to the next. */
typedef struct {
    FaultKind kind;
    bool survivable;
    int64_t claimed, available;
    Path earlier_path;
    const void *earlier_slot;
} Flaw;

typedef struct {
    const Job *job;
    const Call *call;
    Encoded *answer;
    int64_t value_count;
    uint32_t walk;
    bool has_survived_fault;
    int forced_lengths;
    const int *lengths;
} Audit;

static const void *pointer_in(Item item) {
    return *(const void *const *)item.slot;
}

static Item item_at(Item array, const char *items, int64_t index) {
    Item item = {array.path, shape_item(array.shape), NULL};
    item.slot = items + (size_t)index * shape_width(item.shape);
    item.path.index[item.path.depth++] = (int32_t)index;
    return item;
}

/* Records the flaw, and returns whether the audit can go on. This and record_block are not inlined
 * because Memcheck pays for the size of a stack frame on every call. */
__attribute__((noinline)) static bool found(Audit *audit, Item item, const void *about, Flaw flaw) {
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
                   stores_last(flaw.earlier_slot)};
    if (flaw.kind == FAULT_UNTERMINATED)
        memcpy(fault.text, about,
               flaw.claimed < QUOTED_BYTES ? (size_t)flaw.claimed : QUOTED_BYTES);
    record(RECORD_FAULT, &fault, sizeof fault);
    return flaw.survivable;
}

static void emit(Audit *audit, const void *bytes, size_t size) {
    Encoded *answer = audit->answer;
    if (!audit->job->send_answers || size == 0) return;
    if (answer->size + size > answer->capacity) {
        answer->capacity = 2 * (answer->size + size);
        answer->bytes = resize(answer->bytes, answer->capacity);
    }
    memcpy(answer->bytes + answer->size, bytes, size);
    answer->size += size;
}

static void emit_number(Audit *audit, int64_t number) {
    emit(audit, &number, sizeof number);
}

static bool count_values(Audit *audit, Item item, int64_t count) {
    audit->value_count += count;
    return audit->value_count <= MAX_VALUES ||
           found(audit, item, NULL, (Flaw){.kind = FAULT_HUGE_RESULT});
}

__attribute__((noinline)) static void record_block(Item item, int64_t count) {
    PicturedBlock block = {item.path, item.shape, memory_describe(pointer_in(item)), count};
    record(RECORD_BLOCK, &block, sizeof block);
}

static void picture(const Audit *audit, Item item, int64_t count) {
    Path path = item.path;
    if (audit->job->send_blocks && path.links < PICTURED_ITEMS && path.index[0] < PICTURED_ITEMS &&
        path.index[1] < PICTURED_ITEMS)
        record_block(item, count);
}

static bool is_written(Item item) {
    size_t width = shape_width(item.shape);
    if (lane_written_bytes(item.slot, width) < width) return false;
    if (shape_is_pointer(item.shape)) return (uintptr_t)pointer_in(item) != UNSET_POINTER;
    return item.path.root != ROOT_COLUMNS || *(const int *)item.slot != UNSET_INT;
}

static bool check_written(Audit *audit, Item item) {
    if (is_written(item)) return true;
    lane_report_unwritten(item.slot, shape_width(item.shape));
    return found(audit, item, item.slot, (Flaw){.kind = FAULT_NEVER_WRITTEN});
}

/* Holds a block for the rest of the run, so that it is neither freed nor leaked. */
static void keep_forever(const void *start) {
    typedef struct Kept {
        const void *start;
        struct Kept *next;
    } Kept;
    static Kept *volatile all;
    Kept *kept = resize(NULL, sizeof *kept);
    *kept = (Kept){start, all};
    all = kept;
}

/* Checks that the caller could free the item's pointer, and only once. */
static bool take_ownership(Audit *audit, Item item, Block block, Duty duty) {
    const char *pointer = pointer_in(item);
    Entry *home = block.region == REGION_HEAP ? table_add(&case_blocks, block.start) : NULL;
    if (home && (home->owner == OWNER_INPUT || home->owner == OWNER_INPUT_LENGTHS)) return true;
    if (duty == DUTY_READ) {
        if (home) keep_forever(block.start);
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

/* Checks the item's pointer, and gives the bytes that can be read from it. */
static bool follow(Audit *audit, Item item, Duty duty, size_t *room) {
    const char *pointer = pointer_in(item);
    Block block = memory_locate(pointer);
    bool is_alive = block.region == REGION_HEAP || block.region == REGION_STATIC ||
                    block.region == REGION_LITERAL;
    if (!is_alive || pointer < block.start || pointer > block.start + block.size)
        return found(audit, item, pointer, (Flaw){.kind = FAULT_UNREADABLE});
    *room = (size_t)(block.start + block.size - pointer);
    return take_ownership(audit, item, block, duty);
}

static bool audit_string(Audit *audit, Item item, Duty duty) {
    enum { STEP = 256 }; /* a short string may sit in a huge buffer */
    size_t room = 0;
    if (!follow(audit, item, duty, &room)) return false;
    const char *text = pointer_in(item), *end = NULL;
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
                     .claimed = fill ? fill - text : (int64_t)checked,
                     .available = (int64_t)room};
        return found(audit, item, text, flaw);
    }
    picture(audit, item, end - text);
    emit_number(audit, end - text);
    emit(audit, text, (size_t)(end - text));
    return count_values(audit, item, (end - text) / STEP);
}

typedef struct {
    Item item;
    int64_t parent;
} NodeLink;

static bool audit_node(Audit *audit, const NodeLink *links, int64_t at, const NodeLayout *layout) {
    Item item = links[at].item;
    const char *node = pointer_in(item);
    const Entry *known = table_find(&case_blocks, node);
    for (int64_t up = links[at].parent; known && known->walk == audit->walk && up >= 0;
         up = links[up].parent)
        if (pointer_in(links[up].item) == node)
            return found(audit, item, node,
                         (Flaw){.kind = FAULT_CYCLE, .earlier_path = links[up].item.path});

    size_t room = 0;
    if (!follow(audit, item, DUTY_MAY_FREE, &room)) return false;
    if (room < (size_t)layout->size)
        return found(
            audit, item, node,
            (Flaw){.kind = FAULT_TOO_SHORT, .claimed = layout->size, .available = (int64_t)room});
    table_add(&case_blocks, node)->walk = audit->walk;
    picture(audit, item, 1);
    Item value = {item.path, {ELEMENT_INT, 0}, node + layout->value};
    value.path.is_node_value = true;
    if (!check_written(audit, value)) return false;
    emit_number(audit, *(const int *)value.slot);
    return count_values(audit, item, 1);
}

/* A list is a tree whose nodes have one link. No recursion: either may be a million deep. */
static bool audit_nodes(Audit *audit, Item root) {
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
            if (child.path.links < 16) child.path.turns |= link << child.path.links;
            child.path.links++;
            links[count++] = (NodeLink){child, at};
        }
    }
    if (audit->job->send_answers) memcpy(audit->answer->bytes + count_at, &count, sizeof count);
    free(links);
    return readable;
}

/* Tells a count that runs past what was filled from a gap in the middle. */
static bool check_filled(Audit *audit, Item array, int64_t count) {
    const char *items = pointer_in(array);
    size_t width = shape_width(shape_item(array.shape));
    int64_t filled = (int64_t)(lane_written_bytes(items, count * width) / width);
    if (shape_is_pointer(shape_item(array.shape)))
        for (int64_t i = 0; i < filled; i++)
            if (((const uintptr_t *)items)[i] == UNSET_POINTER) filled = i;
    if (filled == count) return true;

    Item gap = item_at(array, items, filled), last = item_at(array, items, count - 1);
    /* ASan fills only the start of a large block, and the rest reads as zero. */
    bool last_is_used = is_written(last) && !(shape_is_pointer(last.shape) && !pointer_in(last));
    if (last_is_used) return check_written(audit, gap);
    lane_report_unwritten(gap.slot, width);
    return found(audit, array, items,
                 (Flaw){.kind = FAULT_NOT_FILLED, .claimed = count, .available = filled});
}

static bool check_array(Audit *audit, Item array, int64_t count, Duty duty) {
    if (count < 0)
        return found(audit, array, NULL, (Flaw){.kind = FAULT_NEGATIVE_LENGTH, .claimed = count});
    if (!check_written(audit, array)) return false;
    if (count == 0 && !pointer_in(array)) return true;
    size_t room = 0;
    if (!follow(audit, array, duty, &room)) return false;
    int64_t fits = (int64_t)(room / shape_width(shape_item(array.shape)));
    if (fits < count)
        return found(audit, array, pointer_in(array),
                     (Flaw){.kind = FAULT_TOO_SHORT, .claimed = count, .available = fits});
    picture(audit, array, count);
    return count_values(audit, array, count) && check_filled(audit, array, count);
}

static int64_t row_length(const Audit *audit, Item row, int64_t index) {
    if (audit->forced_lengths == LENGTHS_AS_RETURNED) return audit->lengths[index];
    if (audit->forced_lengths != LENGTHS_FROM_BLOCKS) return audit->forced_lengths;
    return (int64_t)(memory_locate(pointer_in(row)).size / shape_width(shape_item(row.shape)));
}

/* The array itself has passed check_array. */
static bool audit_items(Audit *audit, Item array, int64_t count) {
    const char *items = pointer_in(array);
    Shape shape = shape_item(array.shape);
    emit_number(audit, count);
    if (!shape_is_pointer(shape)) {
        emit(audit, items, count * shape_width(shape));
        return true;
    }
    bool readable = true;
    for (int64_t i = 0; readable && i < count; i++) {
        Item item = item_at(array, items, i);
        if (shape.depth > 0) {
            int64_t length = row_length(audit, item, i);
            readable =
                check_array(audit, item, length, DUTY_MAY_FREE) && audit_items(audit, item, length);
        } else {
            readable = shape_is_nodes(shape) ? audit_nodes(audit, item)
                                             : audit_string(audit, item, DUTY_MAY_FREE);
        }
    }
    return readable;
}

static bool audit_columns(Audit *audit, const void *slot, int64_t count) {
    Item columns = {{.root = ROOT_COLUMNS}, {ELEMENT_INT, 1}, slot};
    if (!is_written(columns) || pointer_in(columns) == memory_unset_columns())
        return count == 0 ||
               found(audit, columns, NULL, (Flaw){.kind = FAULT_COLUMNS_UNSET, .claimed = count});
    if (!check_array(audit, columns, count, DUTY_MUST_FREE)) return false;
    audit->lengths = pointer_in(columns);
    for (int64_t i = 0; i < count; i++)
        if (audit->lengths[i] == UNSET_INT)
            return check_written(audit, item_at(columns, pointer_in(columns), i));
    return true;
}

static bool audit_array(Audit *audit, Item root, int forced_size) {
    const Call *call = audit->call;
    const Argument *argument = &call->arguments[call->signature->answer_argument];
    int64_t count = argument->count;
    if (call->size_slot) {
        Item size = {root.path, {ELEMENT_INT, 0}, call->size_slot};
        if (!is_written(size) || *call->size_slot == UNSET_INT) {
            lane_report_unwritten(size.slot, sizeof(int));
            return found(audit, size, NULL, (Flaw){.kind = FAULT_SIZE_UNSET});
        }
        count = forced_size ? forced_size : *call->size_slot;
    } else if (call->signature->form == ANSWER_PREFIX) {
        if (!check_written(audit, (Item){root.path, {ELEMENT_INT, 0}, &call->returned}))
            return false;
        count = (int)call->returned.integer;
    }
    if (!check_array(audit, root, count, DUTY_MUST_FREE)) return false;
    if (root.shape.depth == 2 && audit->forced_lengths == LENGTHS_AS_RETURNED &&
        !audit_columns(audit, call->columns_slot ? call->columns_slot : &argument->lengths, count))
        return false;
    return audit_items(audit, root, count);
}

bool audit_answer(const Job *job, const Call *call, bool is_last_case, Encoded *answer) {
    const Signature *signature = call->signature;
    Audit audit = {job, call, answer, .forced_lengths = is_last_case ? job->experiment.lengths : 0};
    Item root = {{.root = ROOT_ANSWER}, signature_answer(signature), &call->returned};
    if (signature->form != ANSWER_RETURNED)
        root.slot = &call->arguments[signature->answer_argument].value;

    if (root.shape.depth > 0)
        return audit_array(&audit, root, is_last_case ? job->experiment.size : 0);
    if (!check_written(&audit, root)) return false;
    if (shape_is_nodes(root.shape)) return audit_nodes(&audit, root);
    if (shape_is_pointer(root.shape)) return audit_string(&audit, root, DUTY_READ);
    emit(&audit, root.slot, shape_width(root.shape));
    return true;
}
