#include "tests/unit/support.h"
#include "value/wire.h"

TestSuite(wire, .timeout = 30);

Test(wire, each_kind_of_node_is_written_as_it_was_read) {
    static const char *const VALUES[][3] = {
        {"random-list", "[[7,null],[8,0],[9,2]]", "[[7,1]]"},
        {"graph", "[[2,3],[1],[1]]", "[[2]]"},
        {"nary-tree", "[1,null,2,3,null,null,4]", "[1,null,null,2]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(VALUES); i++) {
        Shape shape = {ELEMENT_FIRST_NODE, 0};
        while (!g_str_equal(kind_of(shape.element)->name, VALUES[i][0])) shape.element++;
        g_autoptr(json_t) value = parsed(VALUES[i][1]), bad = parsed(VALUES[i][2]);
        g_autoptr(GString) bytes = g_string_new(NULL);
        wire_put_value(bytes, value, shape);
        g_autoptr(json_t) again =
            wire_take_value(&(WireReader){bytes->str, bytes->str + bytes->len}, shape);
        expect_value(again, VALUES[i][1], VALUES[i][0]);
        cr_expect_not_null(value_misfit(bad, shape), "%s", VALUES[i][2]);
    }
}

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
