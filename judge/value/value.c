#include "value/value.h"

#include <string.h>

#include "value/kinds.h"

static const char *shape_text(Shape shape) {
    const ValueKind *kind = kind_of(shape.element);
    if (shape.depth == 0) return kind->one;
    return say("%s array of %s", shape.depth == 1 ? "an" : "a 2-D", kind->many);
}

bool value_is_in(const json_t *value, json_int_t least, json_int_t most) {
    return json_is_integer(value) && json_integer_value(value) >= least &&
           json_integer_value(value) <= most;
}

static bool scalar_fits(const json_t *value, Element element) {
    switch (element) {
    case ELEMENT_VOID: return json_is_null(value);
    case ELEMENT_INT: return value_is_in(value, INT_MIN, INT_MAX);
    case ELEMENT_UNSIGNED: return value_is_in(value, 0, UINT_MAX);
    case ELEMENT_LONG: return json_is_integer(value);
    case ELEMENT_DOUBLE: return json_is_number(value);
    case ELEMENT_BOOL: return json_is_boolean(value);
    case ELEMENT_CHAR: return json_is_string(value) && json_string_length(value) == 1;
    case ELEMENT_STRING: return json_is_string(value);
    default: return false;
    }
}

const char *value_misfit(const json_t *value, Shape shape) {
    bool is_sequence = shape_is_sequence(shape);
    if (is_sequence ? !json_is_array(value) : !scalar_fits(value, shape.element)) {
        bool is_range = json_is_integer(value) && !is_sequence &&
                        (shape.element == ELEMENT_INT || shape.element == ELEMENT_UNSIGNED);
        return say("%s is %s %s", value_text(value, QUOTED_WIDTH),
                   is_range ? "out of range for" : "not", shape_text(shape));
    }
    if (shape_is_nodes(shape)) {
        g_auto(Graph) graph = graph_new();
        return kind_of(shape.element)->read(value, &graph);
    }
    const char *misfit = NULL;
    for (size_t i = 0; !misfit && i < json_array_size(value); i++)
        misfit = value_misfit(json_array_get(value, i), shape_item(shape));
    return misfit;
}

void value_trim(json_t *value, Shape shape) {
    if (!kind_of(shape.element)->ends_without_nulls) return;
    size_t size = json_array_size(value);
    for (size_t i = 0; shape.depth > 0 && i < size; i++)
        value_trim(json_array_get(value, i), shape_item(shape));
    while (shape.depth == 0 && size > 0 && json_is_null(json_array_get(value, size - 1)))
        json_array_remove(value, --size);
}

int64_t value_count(const json_t *value) {
    int64_t count = 1 + (int64_t)json_string_length(value) / 16;
    for (size_t i = 0; i < json_array_size(value); i++)
        count += value_count(json_array_get(value, i));
    return count;
}

static void append_string(GString *text, const json_t *value, size_t limit) {
    g_string_append_c(text, '"');
    const char *bytes = json_string_value(value);
    for (size_t i = 0; i < json_string_length(value) && text->len < limit; i++) {
        if (bytes[i] == '"' || bytes[i] == '\\') g_string_append_c(text, '\\');
        if (bytes[i] == '\t') g_string_append(text, "\\t");
        else g_string_append_c(text, bytes[i]);
    }
    g_string_append_c(text, '"');
}

static void append_value(GString *text, const json_t *value, size_t limit) {
    if (json_is_string(value)) {
        append_string(text, value, limit);
    } else if (value_is_level_end(value)) {
        g_string_append_c(text, '#');
    } else if (json_is_real(value)) {
        g_string_append_printf(text, "%.5f", json_real_value(value));
    } else if (json_is_array(value)) {
        g_string_append_c(text, '[');
        for (size_t i = 0; i < json_array_size(value) && text->len < limit; i++) {
            if (i > 0) g_string_append_c(text, ',');
            append_value(text, json_array_get(value, i), limit);
        }
        g_string_append_c(text, ']');
    } else {
        char scalar[32];
        size_t size = json_dumpb(value, scalar, sizeof scalar, JSON_ENCODE_ANY);
        g_string_append_len(text, scalar, (gssize)MIN(size, sizeof scalar));
    }
}

const char *value_text(const json_t *value, size_t width) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_value(text, value, 4 * width + 8); /* a character takes at most four bytes */
    return shortened(printable_bytes(text->str, text->len), (long)width);
}

static const char *pattern_text(const json_t *array) {
    const json_t *first = json_array_get(array, 0);
    bool is_uniform = true, rises = true, falls = true;
    for (size_t i = 1; i < json_array_size(array); i++) {
        const json_t *before = json_array_get(array, i - 1), *item = json_array_get(array, i);
        bool are_numbers = json_is_integer(before) && json_is_integer(item);
        is_uniform &= json_equal(first, item);
        rises &= are_numbers && json_integer_value(before) <= json_integer_value(item);
        falls &= are_numbers && json_integer_value(before) >= json_integer_value(item);
    }
    if (json_array_size(array) < 3) return "";
    if (is_uniform) return say(", all %s", value_text(first, QUOTED_WIDTH / 2));
    if (!rises && !falls) return "";
    return say(", %s to %s", rises ? "rising" : "falling",
               value_text(json_array_get(array, json_array_size(array) - 1), QUOTED_WIDTH));
}

const char *value_described(const json_t *value, size_t width) {
    const char *shown = value_text(value, width), *text = json_string_value(value);
    if (!g_str_has_suffix(shown, "...")) return shown;
    if (!text)
        return say("%s] (%s%s)", shown, counted((int64_t)json_array_size(value), "item"),
                   pattern_text(value));
    bool is_uniform = !text[strspn(text, (char[]){text[0], '\0'})];
    return say("%s\" (%s%s)", shown, counted((int64_t)json_string_length(value), "character"),
               is_uniform ? say(", all '%s'", printable_bytes(text, 1)) : "");
}

json_t *value_string(const char *bytes, size_t size) {
    json_t *value = json_stringn(bytes, size);
    if (value) return value;
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)size);
    return json_string(valid);
}

const char *member_text(const json_t *object, const char *key) {
    return phrase_take(g_strdup(json_string_value(json_object_get(object, key))));
}
