#ifndef CJUDGE_VALUE_COMPARE_H
#define CJUDGE_VALUE_COMPARE_H

#include "value/value.h"

/* The levels at which items may come in any order, as bits. */
typedef enum {
    ORDER_EXACT = 0,
    ORDER_ANY = 1,
    ORDER_ANY_INSIDE = 2,
    ORDER_ANY_DEEP = 3,
    ORDER_COUNT
} Order;

/* As a `Compare:` line spells them. */
extern const char *const ORDER_NAMES[ORDER_COUNT];

/* Doubles may differ by 1e-5, absolute or relative. The order inside a tree always counts. */
bool answers_match(const json_t *actual, const json_t *expected, Shape shape, Order order);

/* An item that one array holds more often than the other. The pointers are borrowed. */
typedef struct {
    const json_t *missing, *extra;
    bool extra_is_repeat; /* it is expected, but not that many times */
} Difference;

Difference unordered_difference(const json_t *actual, const json_t *expected, Shape shape,
                                Order order);

#endif
