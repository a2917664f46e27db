#include "runner/step_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_add(Text *text, const char *format, ...) {
    size_t used = strlen(text->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text->text + used, sizeof text->text - used, format, arguments); // NOLINT(*valist*)
    va_end(arguments);
}

static bool is_zero(Row row, int64_t index) {
    for (int64_t i = 0; i < size_in(frame, row.type); i++)
        if (item_of(row, index)[i]) return false;
    return true;
}

void add_row(Text *text, Row row, int depth) {
    int64_t length = string_length(row), end = row.count;
    if (length >= 0) {
        text_add(text, "\"%.*s%s\"", (int)(length < SHOWN_CHARACTERS ? length : SHOWN_CHARACTERS),
                 row.start + row.origin, length > SHOWN_CHARACTERS ? "..." : "");
        return;
    }
    if (end > row.origin + SHOWN_ITEMS) end = row.origin + SHOWN_ITEMS;
    /* Room to spare is left out. */
    bool has_more = end < row.count;
    while (has_more && end > row.origin &&
           is_unset(item_of(row, end - 1), size_in(frame, row.type)))
        end--;
    while (has_more && end > row.origin + 3 && is_zero(row, end - 1) && is_zero(row, end - 2))
        end--;
    text_add(text, "[");
    for (int64_t i = row.origin; i < end; i++) {
        text_add(text, "%s", i > row.origin ? "," : "");
        add_value(text, item_of(row, i), row.type, depth + 1);
    }
    text_add(text, "%s]", has_more ? (end > row.origin ? ",..." : "...") : "");
}

static void add_pointer(Text *text, const char *pointer, int type, int depth) {
    Row row = row_behind(pointer, type);
    const StepType *first =
        row.count && types[type].kind == TYPE_STRUCT && types[type].inner != NO_TYPE
            ? &types[types[type].inner]
            : NULL;
    if (row.count == 0) {
        text_add(text, "%s", pointer ? "(pointer)" : "NULL");
    } else if (first && strcmp(first->name, "val") == 0 && !row.is_array) {
        text_add(text, "node(");
        add_value(text, pointer + first->place, first->inner, depth);
        text_add(text, ")");
    } else if (row.origin > 0 && types[type].kind != TYPE_CHAR) {
        text_add(text, "&[%ld]", (long)row.origin);
    } else if (depth > FOLLOWED_DEPTH || (first && depth > 0)) {
        text_add(text, "%s", first ? "{...}" : "[...]");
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
        text_add(text, "%.10g",
                 type->size == sizeof(float) ? *(const float *)at : *(const double *)at);
    else if (type->kind == TYPE_BOOL && !is_item) text_add(text, "%s", number ? "true" : "false");
    else if (type->kind == TYPE_CHAR && number >= ' ' && number <= '~')
        text_add(text, "'%c'", (int)number);
    else if (type->kind == TYPE_UNSIGNED) text_add(text, "%llu", (unsigned long long)bits);
    else text_add(text, "%lld", number);
}

/* The numbers come first, so that a long array does not push a count off the line. */
static void add_struct(Text *text, const char *at, const StepType *type, int depth) {
    const char *separator = "{";
    for (int pass = 0; pass < 2; pass++) {
        for (int i = type->inner; i != NO_TYPE; i = types[i].next) {
            if ((types[types[i].inner].kind >= TYPE_POINTER) != pass) continue;
            text_add(text, "%s%s=", separator, types[i].name);
            add_value(text, at + types[i].place, types[i].inner, depth);
            separator = " ";
        }
    }
    text_add(text, "}");
}

void add_value(Text *text, const char *at, int type, int depth) {
    const StepType *own = &types[type];
    if (own->kind == TYPE_ARRAY) {
        add_row(text, row_in(at, type), depth);
    } else if (own->kind == TYPE_STRUCT) {
        add_struct(text, at, own, depth);
    } else if (own->kind == TYPE_OTHER || is_unset(at, own->size)) {
        text_add(text, "_");
    } else if (own->kind == TYPE_POINTER) {
        add_pointer(text, *(const char *const *)at, own->inner, depth);
    } else {
        add_number(text, at, own, depth > 0);
    }
}
