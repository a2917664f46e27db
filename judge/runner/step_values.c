#include "runner/step_values.h"

#include <stdio.h>
#include <string.h>

#include "runner/records.h"
#include "runner/step_text.h"
#include "runner/table.h"

enum { SHOWN_CHANGES = 4, FOLLOWED_POINTERS = 24 };
enum { MOST_COPIED_BYTES = 64 << 20, MOST_WRITERS = 1000 };

static Table copies, writers;
static size_t copied_bytes;
static int changes_left;

void values_begin_call(void) {
    table_release(&writers);
}

void values_record(Step step) {
    step.call = current_call;
    record(RECORD_STEP, &step, sizeof step);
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
        text_add(&text, *name == '*' ? "(%s)[%ld]" : "%s[%ld]", name, (long)(index - row.origin));
    else text_add(&text, "%s%s", is_pointed_to ? "*" : "", name);
    return text;
}

static Text member_name(const char *whole, const StepType *member) {
    Text text = {0};
    text_add(&text, "%s%s%s", whole + (*whole == '*'), *whole == '*' ? "->" : ".", member->name);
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

void values_record_changes(void) {
    for (const StepVariable *each = variables; each < variables + variable_count; each++) {
        const char *start = is_visible(each, frame) ? address_of(each, frame) : NULL;
        changes_left = SHOWN_CHANGES;
        if (start) watch_row(row_in(start, each->type), each->name, false, 0);
    }
}

/* The locals are filled as fresh heap is, so that the first store to each is a change. */
void values_enter(void) {
    int depth = (int)(frame - frames) + 1;
    Step call = {STEP_CALL, frame->stop->line, depth};
    memcpy(call.name, frame->stop->name, NAME_BYTES);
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
    values_record_changes();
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

void values_leave(const int64_t *result) {
    int type = frame->stop->returned;
    Text value = {0};
    bool is_in_register =
        type != NO_TYPE && types[type].kind != TYPE_REAL && types[type].kind <= TYPE_POINTER;
    if (is_in_register) add_value(&value, (const char *)result, type, 0);
    record_text(STEP_RETURN, "", &value);
    if (frame == frames) record_state((const char *)result);
}

int values_writer(const void *address) {
    const Entry *entry = table_find(&writers, address);
    return entry ? entry->node : 0;
}
