#include "tests/unit/support.h"
#include "value/compare.h"

TestSuite(compare, .timeout = 30);

static bool agree(const char *actual, const char *expected, Element element, int depth,
                  Order order) {
    g_autoptr(json_t) a = parsed(actual);
    g_autoptr(json_t) b = parsed(expected);
    return answers_match(a, b, (Shape){element, depth}, order);
}

Test(compare, any_order_frees_only_the_outer_level) {
    cr_expect_not(agree("[[3],[1,2]]", "[[1,2],[3]]", ELEMENT_INT, 2, ORDER_EXACT));
    cr_expect(agree("[[3],[1,2]]", "[[1,2],[3]]", ELEMENT_INT, 2, ORDER_ANY));
    cr_expect_not(agree("[[3],[2,1]]", "[[1,2],[3]]", ELEMENT_INT, 2, ORDER_ANY));
    cr_expect(agree("[[3],[2,1]]", "[[1,2],[3]]", ELEMENT_INT, 2, ORDER_ANY_DEEP));
}

Test(compare, duplicates_count) {
    cr_expect_not(agree("[1,1,2]", "[1,2,2]", ELEMENT_INT, 1, ORDER_ANY));
    cr_expect_not(agree("['a','a']", "['a']", ELEMENT_STRING, 1, ORDER_ANY));
}

Test(compare, nodes_keep_their_order) {
    cr_expect_not(agree("[1,3,2]", "[1,2,3]", ELEMENT_TREE, 0, ORDER_ANY_DEEP));
    cr_expect_not(agree("[[1,3,2]]", "[[1,2,3]]", ELEMENT_TREE, 1, ORDER_ANY_DEEP));
}

Test(compare, doubles_have_a_tolerance_and_integers_none) {
    cr_expect(agree("2.000009", "2", ELEMENT_DOUBLE, 0, ORDER_EXACT));
    cr_expect_not(agree("0.50002", "0.5", ELEMENT_DOUBLE, 0, ORDER_EXACT));
    cr_expect(agree("[3.0,1.000001]", "[1,3]", ELEMENT_DOUBLE, 1, ORDER_ANY));
    cr_expect_not(agree("'nan'", "0.0", ELEMENT_DOUBLE, 0, ORDER_EXACT));
    cr_expect_not(agree("9007199254740993", "9007199254740992", ELEMENT_LONG, 0, ORDER_EXACT));
}

Test(compare, a_difference_names_the_items) {
    g_autoptr(json_t) actual = parsed("[0,-4,0]");
    g_autoptr(json_t) expected = parsed("[7,0,-4]");
    Difference difference =
        unordered_difference(actual, expected, (Shape){ELEMENT_INT, 1}, ORDER_ANY);
    expect_value(difference.missing, "7", "missing");
    expect_value(difference.extra, "0", "extra");
    cr_expect(difference.extra_is_repeat);
}

Test(compare, a_shuffle_matches_until_an_item_changes) {
    g_autoptr(GRand) random = g_rand_new_with_seed(46);
    for (int round = 0; round < 500; round++) {
        Shape shape = random_shape(random);
        shape.depth = MAX(shape.depth, 1);
        g_autoptr(json_t) original = random_value(random, shape);
        g_autoptr(json_t) shuffled = json_array();
        for (int i = 0; i < (int)json_array_size(original); i++)
            json_array_insert(shuffled, g_rand_int_range(random, 0, i + 1),
                              json_array_get(original, i));
        cr_assert(answers_match(shuffled, original, shape, ORDER_ANY), "%s", dumped(original));
        g_autoptr(json_t) other = random_value(random, shape_item(shape));
        if (json_array_size(shuffled) == 0 || json_equal(other, json_array_get(shuffled, 0)))
            continue;
        json_array_set(shuffled, 0, other);
        cr_assert_not(answers_match(shuffled, original, shape, ORDER_ANY), "%s", dumped(original));
    }
}
