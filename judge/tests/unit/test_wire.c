#include "tests/unit/support.h"
#include "value/wire.h"

TestSuite(wire, .timeout = 30);

Test(wire, values_round_trip_and_cut_ones_are_rejected) {
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    for (int round = 0; round < 500; round++) {
        Shape shape = random_shape(random);
        g_autoptr(json_t) value = random_value(random, shape);
        cr_assert_null(value_misfit(value, shape));
        g_autoptr(GString) bytes = g_string_new(NULL);
        wire_put_value(bytes, value, shape);
        const char *end = bytes->str + bytes->len;
        g_autoptr(json_t) again = wire_take_value(&(WireReader){bytes->str, end}, shape);
        cr_assert(json_equal(again, value), "%s became %s", dumped(value), dumped(again));
        cr_assert_null(wire_take_value(&(WireReader){bytes->str, end - 1}, shape));
    }
}
