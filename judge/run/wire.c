#include "run/wire.h"

#include <math.h>
#include <string.h>

#include "system/files.h"

typedef union {
    int small;
    unsigned positive;
    int64_t large;
    double real;
    char byte;
} Scalar;

static void put_number(GString *bytes, int64_t number) {
    g_string_append_len(bytes, (const char *)&number, sizeof number);
}

static Scalar scalar_of(const json_t *value, Element element) {
    switch (element) {
    case ELEMENT_LONG: return (Scalar){.large = json_integer_value(value)};
    case ELEMENT_DOUBLE: return (Scalar){.real = json_number_value(value)};
    case ELEMENT_BOOL: return (Scalar){.byte = json_is_true(value)};
    case ELEMENT_CHAR: return (Scalar){.byte = json_string_value(value)[0]};
    default: return (Scalar){.positive = (unsigned)json_integer_value(value)};
    }
}

static void put_value(GString *bytes, const json_t *value, Shape shape) {
    if (!shape_is_pointer(shape)) {
        Scalar scalar = scalar_of(value, shape.element);
        g_string_append_len(bytes, &scalar.byte, (gssize)shape_width(shape));
    } else if (json_is_string(value)) {
        put_number(bytes, (int64_t)json_string_length(value));
        g_string_append(bytes, json_string_value(value));
    } else {
        put_number(bytes, (int64_t)json_array_size(value));
        for (size_t i = 0; i < json_array_size(value); i++) {
            const json_t *item = json_array_get(value, i);
            if (shape.depth > 0) put_value(bytes, item, shape_item(shape));
            else put_number(bytes, json_is_null(item) ? NO_NODE : json_integer_value(item));
        }
    }
}

Failure wire_write_inputs(const char *path, const GArray *cases, const Signature *signature) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    for (int i = 0; i < (int)cases->len; i++) {
        size_t start = bytes->len;
        put_number(bytes, 0);
        for (int argument = 0; argument < signature->argument_count; argument++)
            put_value(bytes, json_array_get(case_at(cases, i)->input, argument),
                      signature->arguments[argument]);
        int64_t size = (int64_t)(bytes->len - start - sizeof size);
        memcpy(bytes->str + start, &size, sizeof size);
    }
    return write_file(path, bytes->str, bytes->len, false);
}

typedef struct {
    const char *next, *end;
} Bytes;

static bool take(Bytes *bytes, void *target, size_t size) {
    if ((size_t)(bytes->end - bytes->next) < size) return false;
    memcpy(target, bytes->next, size);
    bytes->next += size;
    return true;
}

static json_t *take_scalar(Bytes *bytes, Shape shape) {
    Scalar scalar = {.large = 0};
    if (!take(bytes, &scalar, shape_width(shape))) return NULL;
    switch (shape.element) {
    case ELEMENT_UNSIGNED: return json_integer(scalar.positive);
    case ELEMENT_LONG: return json_integer(scalar.large);
    case ELEMENT_BOOL: return json_boolean(scalar.byte);
    case ELEMENT_CHAR: return value_string(&scalar.byte, 1);
    case ELEMENT_DOUBLE:
        return isfinite(scalar.real) ? json_real(scalar.real) : json_sprintf("%f", scalar.real);
    default: return json_integer(scalar.small);
    }
}

static json_t *take_node(Bytes *bytes) {
    int64_t value = 0;
    if (!take(bytes, &value, sizeof value)) return NULL;
    return value == NO_NODE ? json_null() : json_integer(value);
}

static json_t *take_value(Bytes *bytes, Shape shape) {
    if (!shape_is_pointer(shape)) return take_scalar(bytes, shape);
    int64_t count = 0;
    if (!take(bytes, &count, sizeof count) || count < 0 || count > bytes->end - bytes->next)
        return NULL;
    if (shape.depth == 0 && shape.element == ELEMENT_STRING) {
        bytes->next += count;
        return value_string(bytes->next - count, (size_t)count);
    }
    g_autoptr(json_t) array = json_array();
    for (int64_t i = 0; i < count; i++)
        if (json_array_append_new(array, shape.depth > 0 ? take_value(bytes, shape_item(shape))
                                                         : take_node(bytes)) != 0)
            return NULL;
    if (shape.depth == 0) value_trim(array);
    return g_steal_pointer(&array);
}

json_t *wire_read(const char *bytes, size_t size, Shape shape) {
    return take_value(&(Bytes){bytes, bytes + size}, shape);
}
