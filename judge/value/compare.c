#include "value/compare.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "value/kinds.h"

#define TOLERANCE 1e-5
#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

const char *const ORDER_NAMES[ORDER_COUNT] = {"exact", "any-order", "any-order-inside",
                                              "any-order-deep"};

/* A total order when `tolerance` is 0. */
static int compare(const json_t *a, const json_t *b, double tolerance) {
    if (json_is_integer(a) && json_is_integer(b))
        return ORDER_OF(json_integer_value(a), json_integer_value(b));
    if (json_is_number(a) && json_is_number(b)) {
        double x = json_number_value(a), y = json_number_value(b);
        return fabs(x - y) <= tolerance * MAX(1, fabs(y)) ? 0 : ORDER_OF(x, y);
    }
    if (json_typeof(a) != json_typeof(b)) return ORDER_OF(json_typeof(a), json_typeof(b));
    if (json_is_string(a)) return strcmp(json_string_value(a), json_string_value(b));
    size_t a_size = json_array_size(a), b_size = json_array_size(b);
    int order = ORDER_OF(a_size, b_size);
    for (size_t i = 0; order == 0 && i < a_size; i++)
        order = compare(json_array_get(a, i), json_array_get(b, i), tolerance);
    return order;
}

typedef struct {
    int64_t key; /* settles most comparisons without following a pointer */
    const json_t *original;
    json_t *sorted;
} Item;

static int by_value(const void *first, const void *second) {
    const Item *a = first, *b = second;
    if (a->key != b->key) return ORDER_OF(a->key, b->key);
    return a->key ? 0 : compare(a->sorted, b->sorted, 0);
}

static Item *sorted_items(const json_t *array, bool deep, bool is_whole_numbers);

static json_t *sorted_copy(const json_t *array, bool is_whole_numbers) {
    g_autofree Item *items = sorted_items(array, false, is_whole_numbers);
    json_t *copy = json_array();
    for (size_t i = 0; i < json_array_size(array); i++) json_array_append(copy, items[i].sorted);
    return copy;
}

/* With `deep`, the caller owns each item's `sorted`. */
static Item *sorted_items(const json_t *array, bool deep, bool is_whole_numbers) {
    size_t count = json_array_size(array);
    Item *items = g_new0(Item, count + 1);
    for (size_t i = 0; i < count; i++) {
        json_t *item = json_array_get(array, i);
        items[i] = (Item){is_whole_numbers ? json_integer_value(item) : 0, item,
                          deep ? sorted_copy(item, is_whole_numbers) : item};
    }
    qsort(items, count, sizeof *items, by_value);
    return items;
}

Difference unordered_difference(const json_t *actual, const json_t *expected, Shape shape,
                                Order order) {
    bool deep = order & ORDER_ANY_INSIDE && shape.depth == 2,
         is_whole = shape.element != ELEMENT_DOUBLE;
    g_autofree Item *got = sorted_items(actual, deep, is_whole),
                    *wanted = sorted_items(expected, deep, is_whole);
    size_t got_count = json_array_size(actual), wanted_count = json_array_size(expected);
    Difference difference = {0};
    for (size_t g = 0, w = 0; g < got_count || w < wanted_count;) {
        int ahead = g == got_count      ? 1
                    : w == wanted_count ? -1
                                        : compare(got[g].sorted, wanted[w].sorted, TOLERANCE);
        if (ahead > 0 && !difference.missing) difference.missing = wanted[w].original;
        if (ahead < 0 && !difference.extra) {
            difference.extra = got[g].original;
            difference.extra_is_repeat =
                w > 0 && compare(got[g].sorted, wanted[w - 1].sorted, TOLERANCE) == 0;
        }
        g += ahead <= 0;
        w += ahead >= 0;
    }
    for (size_t i = 0; deep && i < got_count; i++) json_decref(got[i].sorted);
    for (size_t i = 0; deep && i < wanted_count; i++) json_decref(wanted[i].sorted);
    return difference;
}

bool answers_match(const json_t *actual, const json_t *expected, Shape shape, Order order) {
    if (compare(actual, expected, TOLERANCE) == 0) return true;
    if (shape.depth == 0 && kind_of(shape.element)->has_unordered_rows)
        return answers_match(actual, expected, (Shape){ELEMENT_INT, 2}, ORDER_ANY_INSIDE);
    bool has_free_order =
        order != ORDER_EXACT && (shape.depth > 0 || kind_of(shape.element)->may_be_unordered);
    if (!has_free_order || json_array_size(actual) != json_array_size(expected)) return false;
    if (order & ORDER_ANY || shape.depth < 2)
        return !unordered_difference(actual, expected, shape, order).missing;
    for (size_t i = 0; i < json_array_size(actual); i++)
        if (!answers_match(json_array_get(actual, i), json_array_get(expected, i),
                           shape_item(shape), ORDER_ANY))
            return false;
    return true;
}
