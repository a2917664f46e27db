#include "value/kinds.h"

Graph graph_new(void) {
    return (Graph){g_array_new(false, false, sizeof(WireNode)),
                   g_array_new(false, false, sizeof(int32_t))};
}

void graph_release(Graph *graph) {
    g_array_unref(graph->nodes);
    g_array_unref(graph->items);
}

static WireNode *node_at(const Graph *graph, size_t number) {
    return &g_array_index(graph->nodes, WireNode, number);
}

static int root_of(const Graph *graph) {
    return graph->nodes->len > 0 ? 0 : NO_NODE;
}

static const char *add_node(Graph *graph, const json_t *value) {
    WireNode node = {.value = (int32_t)json_integer_value(value),
                     .links = {NO_NODE, NO_NODE, NO_NODE}};
    g_array_append_val(graph->nodes, node);
    return value_misfit(value, (Shape){ELEMENT_INT, 0});
}

static const char *no_parent(const json_t *value) {
    return say("the node %s has no parent", value_text(value, QUOTED_WIDTH));
}

static const char *read_list(const json_t *array, Graph *graph) {
    const char *misfit = NULL;
    for (size_t i = 0; !misfit && i < json_array_size(array); i++) {
        misfit = add_node(graph, json_array_get(array, i));
        if (i > 0) node_at(graph, i - 1)->links[0] = (int32_t)i;
    }
    return misfit;
}

/* The audit numbers a list's nodes in order. */
static json_t *write_list(const Graph *graph) {
    json_t *array = json_array();
    for (guint i = 0; i < graph->nodes->len; i++)
        json_array_append_new(array, json_integer(node_at(graph, i)->value));
    return array;
}

/* In level order, the places after the root are each node's left and right in turn. */
static const char *read_tree(const json_t *array, Graph *graph) {
    const char *misfit = NULL;
    for (size_t place = 0; !misfit && place < json_array_size(array); place++) {
        const json_t *value = json_array_get(array, place);
        if (json_is_null(value)) continue;
        if (place > 2 * (size_t)graph->nodes->len) return no_parent(value);
        if (place > 0)
            node_at(graph, (place - 1) / 2)->links[(place - 1) % 2] = (int32_t)graph->nodes->len;
        misfit = add_node(graph, value);
    }
    return misfit;
}

static json_t *value_or_null(const Graph *graph, int number) {
    return number == NO_NODE ? json_null() : json_integer(node_at(graph, number)->value);
}

/* The audit numbers a tree's nodes in level order. */
static json_t *write_tree(const Graph *graph) {
    json_t *array = json_pack("[o]", value_or_null(graph, root_of(graph)));
    for (guint i = 0; i < graph->nodes->len; i++)
        for (int side = 0; side < 2; side++)
            json_array_append_new(array, value_or_null(graph, node_at(graph, i)->links[side]));
    return array;
}

static const ValueKind KINDS[ELEMENT_LIMIT + 1] = {
    [ELEMENT_VOID] = {"void", "nothing", "nothing"},
    [ELEMENT_INT] = {"int", "an int", "int"},
    [ELEMENT_UNSIGNED] = {"unsigned", "an unsigned int", "unsigned int"},
    [ELEMENT_LONG] = {"long", "a long long", "long long"},
    [ELEMENT_DOUBLE] = {"double", "a double", "double"},
    [ELEMENT_BOOL] = {"bool", "a bool", "bool"},
    [ELEMENT_CHAR] = {"char", "a char", "char"},
    [ELEMENT_STRING] = {"string", "a string", "strings"},
    [ELEMENT_LIST] = {"list", "a linked list", "linked lists", .tag = "ListNode", .links = {"next"},
                      .owning_links = 1, .read = read_list, .write = write_list,
                      .item_word = "Node", .may_be_unordered = true},
    [ELEMENT_TREE] = {"tree", "a tree", "trees", .tag = "TreeNode", .links = {"left", "right"},
                      .owning_links = 2, .read = read_tree, .write = write_tree,
                      .item_word = "Place", .item_order = "in level order",
                      .ends_without_nulls = true},
};

const ValueKind *kind_of(Element element) {
    return &KINDS[element];
}
