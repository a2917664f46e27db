#include "runner/step_values.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runner/memory.h"
#include "runner/records.h"

enum { UNSET_BYTE = 0xBE, SHOWN_ITEMS = 12, SHOWN_CHARACTERS = 40, SHOWN_CHANGES = 4 };
enum { FOLLOWED_POINTERS = 24, FOLLOWED_DEPTH = 2, MOST_WATCHED_BYTES = 1 << 18 };
enum { MOST_COPIED_BYTES = 64 << 20, MOST_WRITERS = 1000 };

/* Items of one type in a row. A lone value is a row of one. */
typedef struct {
    const char *start;
    int type;
    int64_t count;
    int64_t origin; /* the item that the program calls [0] */
    bool is_array;
} Row;

typedef struct {
    char text[sizeof((Step *)0)->value];
} Text;

static const StepVariable *variables;
static const StepType *types;
static int variable_count;
static char *solution;
static Table copies, writers;
static size_t copied_bytes;
/* What is being looked at. */
static const Frame *frames, *frame;
static int changes_left;

void values_init(const StepVariable *all, int count, const StepType *their_types) {
    variables = all;
    variable_count = count;
    types = their_types;
}

void values_begin_call(char *base) {
    solution = base;
    table_release(&writers);
}

void values_record(Step step) {
    step.call = current_call;
    record(RECORD_STEP, &step, sizeof step);
}

__attribute__((format(printf, 2, 3))) static void add(Text *text, const char *format, ...) {
    size_t used = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->text + used, sizeof text->text - used, format, arguments); // NOLINT(*valist*)
    va_end(arguments);
}

static bool is_unset(const char *bytes, int64_t size) {
    for (int64_t i = 0; i < size; i++)
        if ((unsigned char)bytes[i] != UNSET_BYTE) return false;
    return true;
}

static int64_t size_in(const Frame *home, int type) {
    if (type == NO_TYPE) return 0;
    const StepType *array = &types[type];
    if (array->size || array->kind != TYPE_ARRAY || !array->place) return array->size;
    int64_t last = *(const int64_t *)(home->base + array->place);
    return last < 0 || last > MOST_WATCHED_BYTES ? 0 : (last + 1) * size_in(home, array->inner);
}

static bool is_visible(const StepVariable *variable, const Frame *from) {
    if (variable->function == NO_FUNCTION) return true;
    return variable->function == from->stop->function && from->stop->address >= variable->first &&
           from->stop->address < variable->end;
}

/* NULL for an array of variable length that is not there yet. */
static char *address_of(const StepVariable *variable, const Frame *home) {
    char *place = (variable->is_static ? solution : home->base) + variable->place;
    if (!variable->is_indirect) return place;
    return is_unset(place, sizeof place) ? NULL : *(char **)place;
}

/* The live block or variable that a pointer is in. Its size is 0 if there is none. */
static Block extent_of(const char *pointer) {
    for (const Frame *home = frame; home >= frames && home > frame - FOLLOWED_POINTERS; home--) {
        for (const StepVariable *each = variables; each < variables + variable_count; each++) {
            const char *start = is_visible(each, home) ? address_of(each, home) : NULL;
            size_t size = start ? (size_t)size_in(home, each->type) : 0;
            if (pointer >= start && pointer < start + size)
                return (Block){REGION_STACK, start, size};
        }
    }
    Block block =
        is_unset((const char *)&pointer, sizeof pointer) ? (Block){0} : memory_locate(pointer);
    bool is_alive = block.region == REGION_HEAP || block.region == REGION_LITERAL;
    if (!is_alive || pointer < block.start || pointer >= block.start + block.size) block.size = 0;
    return block;
}

/* Its count is 0 if the pointer leads to nothing that can be read. */
static Row row_behind(const char *pointer, int type) {
    int64_t size = size_in(frame, type);
    Block block = pointer && size ? extent_of(pointer) : (Block){0};
    if (block.size == 0) return (Row){0};
    int64_t origin = (pointer - block.start) / size,
            ahead = (block.start + block.size - pointer) / size;
    if (ahead == 0) return (Row){0};
    return (Row){pointer - origin * size, type, origin + ahead, origin,
                 origin + ahead > 1 || types[type].kind == TYPE_CHAR};
}

static Row row_in(const char *start, int type) {
    if (types[type].kind != TYPE_ARRAY) return (Row){start, type, 1};
    int64_t size = size_in(frame, types[type].inner);
    return (Row){start, types[type].inner, size ? size_in(frame, type) / size : 0, 0, true};
}

static const char *item_of(Row row, int64_t index) {
    return row.start + index * size_in(frame, row.type);
}

/* -1 unless the row holds a string from its origin on, whether or not that is finished. */
static int64_t string_length(Row row) {
    if (types[row.type].kind != TYPE_CHAR || !row.is_array) return -1;
    int64_t length = 0;
    const char *text = row.start + row.origin;
    while (row.origin + length < row.count && text[length] >= ' ') length++;
    bool is_ended = row.origin + length == row.count || !text[length] || is_unset(text + length, 1);
    return is_ended ? length : -1;
}

static void add_value(Text *text, const char *at, int type, int depth);

static void add_row(Text *text, Row row, int depth) {
    int64_t length = string_length(row), end = row.count;
    if (length >= 0) {
        add(text, "\"%.*s%s\"", (int)(length < SHOWN_CHARACTERS ? length : SHOWN_CHARACTERS),
            row.start + row.origin, length > SHOWN_CHARACTERS ? "..." : "");
        return;
    }
    if (end > row.origin + SHOWN_ITEMS) end = row.origin + SHOWN_ITEMS;
    /* Room to spare is left out. */
    bool has_more = end < row.count;
    while (has_more && end > row.origin &&
           is_unset(item_of(row, end - 1), size_in(frame, row.type)))
        end--;
    add(text, "[");
    for (int64_t i = row.origin; i < end; i++) {
        add(text, "%s", i > row.origin ? "," : "");
        add_value(text, item_of(row, i), row.type, depth + 1);
    }
    add(text, "%s]", has_more ? (end > row.origin ? ",..." : "...") : "");
}

static void add_pointer(Text *text, const char *pointer, int type, int depth) {
    Row row = row_behind(pointer, type);
    const StepType *first =
        row.count && types[type].kind == TYPE_STRUCT && types[type].inner != NO_TYPE
            ? &types[types[type].inner]
            : NULL;
    if (row.count == 0) {
        add(text, "%s", pointer ? "(pointer)" : "NULL");
    } else if (first && strcmp(first->name, "val") == 0 && !row.is_array) {
        add(text, "node(");
        add_value(text, pointer + first->place, first->inner, depth);
        add(text, ")");
    } else if (row.origin > 0 && types[type].kind != TYPE_CHAR) {
        add(text, "&[%ld]", (long)row.origin);
    } else if (depth > FOLLOWED_DEPTH || (first && depth > 0)) {
        add(text, "%s", first ? "{...}" : "[...]");
    } else if (first && !row.is_array) {
        add_value(text, pointer, type, depth + 1);
    } else {
        add_row(text, row, depth);
    }
}

static void add_number(Text *text, const char *at, const StepType *type, bool is_item) {
    int64_t bits = 0;
    memcpy(&bits, at, type->size < 8 ? type->size : 8);
    int spare = type->size < 8 ? 64 - 8 * (int)type->size : 0;
    long long number = (int64_t)((uint64_t)bits << spare) >> spare;
    if (type->kind == TYPE_REAL)
        add(text, "%.10g", type->size == sizeof(float) ? *(const float *)at : *(const double *)at);
    else if (type->kind == TYPE_BOOL && !is_item) add(text, "%s", number ? "true" : "false");
    else if (type->kind == TYPE_CHAR && number >= ' ' && number <= '~')
        add(text, "'%c'", (int)number);
    else if (type->kind == TYPE_UNSIGNED) add(text, "%llu", (unsigned long long)bits);
    else add(text, "%lld", number);
}

static void add_value(Text *text, const char *at, int type, int depth) {
    const StepType *own = &types[type];
    if (own->kind == TYPE_ARRAY) {
        add_row(text, row_in(at, type), depth);
    } else if (own->kind == TYPE_STRUCT) {
        for (int member = own->inner; member != NO_TYPE; member = types[member].next) {
            add(text, "%s%s=", member == own->inner ? "{" : " ", types[member].name);
            add_value(text, at + types[member].place, types[member].inner, depth);
        }
        add(text, "}");
    } else if (own->kind == TYPE_OTHER || is_unset(at, own->size)) {
        add(text, "_");
    } else if (own->kind == TYPE_POINTER) {
        add_pointer(text, *(const char *const *)at, own->inner, depth);
    } else {
        add_number(text, at, own, depth > 0);
    }
}

static void record_text(StepKind kind, const char *name, const Text *value) {
    Step step = {kind, frame->stop->line, (int)(frame - frames) + 1};
    snprintf(step.name, sizeof step.name, "%.*s", (int)sizeof step.name - 1, name);
    memcpy(step.value, value->text, sizeof step.value);
    values_record(step);
}

/* `name` is what the program calls the row. */
static Text item_name(Row row, int64_t index, const char *name, bool is_pointed_to) {
    Text text = {0};
    if (row.is_array)
        add(&text, *name == '*' ? "(%s)[%ld]" : "%s[%ld]", name, (long)(index - row.origin));
    else add(&text, "%s%s", is_pointed_to ? "*" : "", name);
    return text;
}

static Text member_name(const char *whole, const StepType *member) {
    Text text = {0};
    add(&text, "%s%s%s", whole + (*whole == '*'), *whole == '*' ? "->" : ".", member->name);
    return text;
}

/* The first item from that one on that differs, or the count. Most of a long row is unchanged. */
static int64_t next_change(Row row, const char *before, int64_t from) {
    int64_t size = size_in(frame, row.type);
    for (int64_t stride = row.count; stride > 0; stride /= 2)
        while (from + stride <= row.count &&
               memcmp(item_of(row, from), before + from * size, stride * size) == 0)
            from += stride;
    return from;
}

/* Whether the row is short, or so much of it has changed that its start says more than a list. */
static bool is_shown_whole(Row row, const char *before) {
    if (!row.is_array || row.origin > 0) return false;
    int64_t length = string_length(row), change = -1;
    bool is_short = row.count <= SHOWN_ITEMS || (length > 0 && length <= SHOWN_CHARACTERS);
    if (is_short && types[row.type].kind < TYPE_POINTER) return true;
    for (int i = 0; i <= SHOWN_CHANGES && change < row.count; i++)
        change = next_change(row, before, change + 1);
    return change < row.count;
}

/* Records each value in the row that differs from `before`. */
static void compare_row(Row row, const char *before, const char *name, bool is_pointed_to) {
    const StepType *type = &types[row.type];
    int64_t size = size_in(frame, row.type);
    bool is_whole = is_shown_whole(row, before);
    for (int64_t i = -1, seen = 0;
         seen++ < MOST_WRITERS && (i = next_change(row, before, i + 1)) < row.count;) {
        const char *item = item_of(row, i), *old = before + i * size;
        table_add(&writers, item)->node = frame->stop->line;
        if (is_whole || changes_left < 0) continue;
        Text path = item_name(row, i, name, is_pointed_to), value = {0};
        if (type->kind == TYPE_ARRAY) compare_row(row_in(item, row.type), old, path.text, false);
        for (int at = type->inner; type->kind == TYPE_STRUCT && at != NO_TYPE;
             at = types[at].next) {
            Row member = row_in(item + types[at].place, types[at].inner);
            if (memcmp(member.start, old + types[at].place, size_in(frame, types[at].inner)) != 0)
                compare_row(member, old + types[at].place, member_name(path.text, &types[at]).text,
                            false);
        }
        if (type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT) continue;
        add_value(&value, item, row.type, 0);
        record_text(STEP_CHANGE, changes_left-- > 0 ? path.text : "", &value);
    }
    Text value = {0};
    if (is_whole) add_row(&value, row, 0);
    if (is_whole) record_text(STEP_CHANGE, name, &value);
}

static void watch_row(Row row, const char *name, bool is_pointed_to, int depth);

static void follow_pointers(Row row, const char *name, bool is_pointed_to, int depth) {
    const StepType *type = &types[row.type];
    for (int64_t i = 0; type->kind >= TYPE_POINTER && i < row.count && i < FOLLOWED_POINTERS; i++) {
        const char *item = item_of(row, i);
        Text path = item_name(row, i, name, is_pointed_to);
        if (type->kind == TYPE_POINTER)
            watch_row(row_behind(*(const char *const *)item, type->inner), path.text, true,
                      depth + 1);
        if (type->kind == TYPE_ARRAY)
            follow_pointers(row_in(item, row.type), path.text, false, depth);
        for (int at = type->inner; type->kind == TYPE_STRUCT && at != NO_TYPE; at = types[at].next)
            follow_pointers(row_in(item + types[at].place, types[at].inner),
                            member_name(path.text, &types[at]).text, false, depth);
    }
}

/* The copy of the memory there, which is made at first sight, or NULL if there is no room. */
static char *copy_of(const char *start, size_t size, bool is_fresh) {
    Entry *entry = table_add(&copies, start);
    if ((size_t)entry->node < size) {
        if ((copied_bytes += size) > MOST_COPIED_BYTES) return NULL;
        entry->referrer = resize((void *)entry->referrer, size);
        entry->node = (int32_t)size;
        is_fresh = true;
    }
    return is_fresh ? memcpy((void *)entry->referrer, start, size) : (char *)entry->referrer;
}

static void watch_row(Row row, const char *name, bool is_pointed_to, int depth) {
    int64_t size = row.count ? size_in(frame, row.type) : 0;
    if (size == 0 || size > MOST_WATCHED_BYTES) return;
    if (row.count > MOST_WATCHED_BYTES / size) row.count = MOST_WATCHED_BYTES / size;
    char *before = copy_of(row.start, size * row.count, false);
    if (before && memcmp(before, row.start, size * row.count) != 0) {
        compare_row(row, before, name, is_pointed_to);
        memcpy(before, row.start, size * row.count);
    }
    if (depth < FOLLOWED_DEPTH) follow_pointers(row, name, is_pointed_to, depth);
}

static void look_at(const Frame *all, int depth) {
    frames = all;
    frame = &all[depth - 1];
}

void values_record_changes(const Frame *all, int depth) {
    look_at(all, depth);
    for (const StepVariable *each = variables; each < variables + variable_count; each++) {
        const char *start = is_visible(each, frame) ? address_of(each, frame) : NULL;
        changes_left = SHOWN_CHANGES;
        if (start) watch_row(row_in(start, each->type), each->name, false, 0);
    }
}

/* The locals are filled as fresh heap is, so that the first store to each is a change. */
void values_enter(const Frame *all, int depth) {
    look_at(all, depth);
    Step call = {STEP_CALL, frame->stop->line, depth};
    for (const StepVariable *each = variables; each < variables + variable_count; each++) {
        if (each->function != frame->stop->function || each->is_static) continue;
        char *start = frame->base + each->place;
        size_t size = each->is_indirect ? sizeof start : (size_t)types[each->type].size;
        if (!each->is_parameter) memset(start, UNSET_BYTE, size);
        for (size_t i = 0; each->is_parameter && i < size; i++)
            call.arguments = (call.arguments ^ (unsigned char)start[i]) * 0x100000001B3U;
        copy_of(start, size < MOST_WATCHED_BYTES ? size : MOST_WATCHED_BYTES, true);
    }
    values_record(call);
    for (const StepVariable *each = variables; each < variables + variable_count; each++) {
        if (each->function != frame->stop->function || !each->is_parameter) continue;
        Text value = {0};
        add_value(&value, frame->base + each->place, each->type, 0);
        record_text(STEP_CHANGE, each->name, &value);
    }
    values_record((Step){STEP_LINE, frame->stop->line, depth});
    values_record_changes(all, depth);
}

/* A constructor returns the object, and a method takes it first. */
static void record_state(const char *returned) {
    const char *object = returned;
    int type = frame->stop->returned;
    for (int i = variable_count - 1; current_call > 0 && i >= 0; i--) {
        if (variables[i].function != frame->stop->function || !variables[i].is_parameter) continue;
        object = frame->base + variables[i].place;
        type = variables[i].type;
    }
    Text state = {0};
    if (type != NO_TYPE) add_value(&state, object, type, 0);
    record_text(STEP_STATE, "", &state);
}

void values_leave(const Frame *all, int depth, const int64_t *result) {
    look_at(all, depth);
    int type = frame->stop->returned;
    Text value = {0};
    bool is_in_register =
        type != NO_TYPE && types[type].kind != TYPE_REAL && types[type].kind <= TYPE_POINTER;
    if (is_in_register) add_value(&value, (const char *)result, type, 0);
    record_text(STEP_RETURN, "", &value);
    if (depth == 1) record_state((const char *)result);
}

int values_writer(const void *address) {
    const Entry *entry = table_find(&writers, address);
    return entry ? entry->node : 0;
}
