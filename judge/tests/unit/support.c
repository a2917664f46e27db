#include "tests/unit/support.h"

static json_t *random_string(GRand *random, int length) {
    static const char *const PIECES[] = {"a", "Z",  " ",  "=", ",",         "[",
                                         "]", "\"", "\\", "*", "_",         "'",
                                         "`", "<",  "\t", "é", "Output: 1", "in any order"};
    int choices = length == 1 ? (int)G_N_ELEMENTS(PIECES) - 3 : (int)G_N_ELEMENTS(PIECES);
    const char *text = "";
    for (int i = 0; i < length; i++)
        text = say("%s%s", text, PIECES[g_rand_int_range(random, 0, choices)]);
    return json_string(text);
}

static json_t *random_tree(GRand *random) {
    json_t *tree = json_array();
    for (int open_places = 1; open_places > 0 && json_array_size(tree) < 20; open_places--) {
        bool is_node = g_rand_int_range(random, 0, 3) > 0;
        json_array_append_new(tree, is_node ? json_integer(g_rand_int_range(random, -9, 9))
                                            : json_null());
        open_places += 2 * is_node;
    }
    value_trim(tree, (Shape){ELEMENT_TREE, 0});
    return tree;
}

json_t *random_value(GRand *random, Shape shape) {
    if (shape.depth > 0 || shape.element == ELEMENT_LIST) {
        json_t *array = json_array();
        for (int count = g_rand_int_range(random, 0, 5); count > 0; count--)
            json_array_append_new(array,
                                  random_value(random, shape.depth > 0 ? shape_item(shape)
                                                                       : (Shape){ELEMENT_INT, 0}));
        return array;
    }
    switch ((int)shape.element) {
    case ELEMENT_UNSIGNED: return json_integer(g_rand_int(random));
    case ELEMENT_LONG:
        return json_integer((json_int_t)((guint64)g_rand_int(random) << 32 | g_rand_int(random)));
    case ELEMENT_DOUBLE: return json_real(g_rand_double_range(random, -1e6, 1e6));
    case ELEMENT_BOOL: return json_boolean(g_rand_boolean(random));
    case ELEMENT_CHAR: return random_string(random, 1);
    case ELEMENT_STRING: return random_string(random, g_rand_int_range(random, 0, 6));
    case ELEMENT_TREE: return random_tree(random);
    default: return json_integer((int)g_rand_int(random));
    }
}

Shape random_shape(GRand *random) {
    return (Shape){g_rand_int_range(random, ELEMENT_INT, ELEMENT_TREE + 1),
                   g_rand_int_range(random, 0, 3)};
}
