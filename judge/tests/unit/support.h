#ifndef CJUDGE_TESTS_UNIT_SUPPORT_H
#define CJUDGE_TESTS_UNIT_SUPPORT_H

#include <criterion/criterion.h>

#include "value/kinds.h"

/* JSON written with ' for ". The caller owns the value. */
static inline json_t *parsed(const char *text) {
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    json_t *value = json_loads(json, JSON_DECODE_ANY, NULL);
    cr_assert_not_null(value, "bad JSON in the test: %s", text);
    return value;
}

static inline const char *dumped(const json_t *value) {
    return value ? phrase_take(json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT)) : "(none)";
}

static inline void expect_value(const json_t *value, const char *json, const char *context) {
    g_autoptr(json_t) wanted = parsed(json);
    cr_expect(json_equal(value, wanted), "%s gave %s, not %s", context, dumped(value), json);
}

static inline void expect_failure(Failure failure, const char *pattern) {
    cr_expect(failure && matches(pattern, failure), "\"%s\" does not match \"%s\"",
              failure ? failure : "(no failure)", pattern);
}

/* A value of the shape, for the seeded properties. The caller owns it. */
json_t *random_value(GRand *random, Shape shape);
Shape random_shape(GRand *random);

#endif
