#include "value/notations.h"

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

const char *read_list(const json_t *array, Graph *graph) {
    const char *misfit = NULL;
    for (size_t i = 0; !misfit && i < json_array_size(array); i++) {
        misfit = add_node(graph, json_array_get(array, i));
        if (i > 0) node_at(graph, i - 1)->links[0] = (int32_t)i;
    }
    return misfit;
}

/* The audit numbers a list's nodes in order. */
json_t *write_list(const Graph *graph) {
    json_t *array = json_array();
    for (guint i = 0; i < graph->nodes->len; i++)
        json_array_append_new(array, json_integer(node_at(graph, i)->value));
    return array;
}

/* In level order, the places after the root are each node's left and right in turn. */
const char *read_tree(const json_t *array, Graph *graph) {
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
json_t *write_tree(const Graph *graph) {
    json_t *array = json_pack("[o]", value_or_null(graph, root_of(graph)));
    for (guint i = 0; i < graph->nodes->len; i++)
        for (int side = 0; side < 2; side++)
            json_array_append_new(array, value_or_null(graph, node_at(graph, i)->links[side]));
    return array;
}

const char *read_next_tree(const json_t *array, Graph *graph) {
    g_autoptr(json_t) places = json_array();
    for (size_t i = 0; i < json_array_size(array); i++)
        if (!value_is_level_end(json_array_get(array, i)))
            json_array_append(places, json_array_get(array, i));
    return read_tree(places, graph);
}

/* Each level as its `next` links lead through it, and then a #. */
json_t *write_next_tree(const Graph *graph) {
    enum { NEXT = 2 };
    json_t *array = json_array();
    size_t longest = 3 * (size_t)graph->nodes->len; /* the links may form a cycle */
    for (int first = 0, end = graph->nodes->len > 0; first < end;) {
        for (int at = first; at != NO_NODE && json_array_size(array) < longest;
             at = node_at(graph, at)->links[NEXT])
            json_array_append_new(array, value_or_null(graph, at));
        json_array_append_new(array, value_level_end());
        for (int level_end = end; first < level_end; first++)
            end =
                MAX(end, 1 + MAX(node_at(graph, first)->links[0], node_at(graph, first)->links[1]));
    }
    return array;
}

/* Each node is [value, the index of its `random` or null]. */
const char *read_random_list(const json_t *array, Graph *graph) {
    const char *misfit = NULL;
    for (size_t i = 0; !misfit && i < json_array_size(array); i++) {
        const json_t *pair = json_array_get(array, i), *target = json_array_get(pair, 1);
        if (json_array_size(pair) != 2 ||
            !(json_is_null(target) ||
              value_is_in(target, 0, (json_int_t)json_array_size(array) - 1)))
            return say("%s is not a value and the index of a node", value_text(pair, QUOTED_WIDTH));
        misfit = add_node(graph, json_array_get(pair, 0));
        if (i > 0) node_at(graph, i - 1)->links[0] = (int32_t)i;
        if (!json_is_null(target))
            node_at(graph, i)->links[1] = (int32_t)json_integer_value(target);
    }
    return misfit;
}

json_t *write_random_list(const Graph *graph) {
    json_t *array = json_array();
    for (guint i = 0; i < graph->nodes->len; i++) {
        const WireNode *node = node_at(graph, i);
        json_array_append_new(
            array,
            json_pack("[io]", node->value,
                      node->links[1] == NO_NODE ? json_null() : json_integer(node->links[1])));
    }
    return array;
}

static void add_item(Graph *graph, size_t from, int32_t target) {
    if (node_at(graph, from)->item_count++ == 0)
        node_at(graph, from)->first_item = (int32_t)graph->items->len;
    g_array_append_val(graph->items, target);
}

static void append_items(json_t *array, const Graph *graph, const WireNode *node) {
    for (int i = 0; i < node->item_count; i++)
        json_array_append_new(array, value_or_null(graph, g_array_index(graph->items, int32_t,
                                                                        node->first_item + i)));
}

/* Row i has the neighbours of the node whose value is i + 1. */
const char *read_adjacency(const json_t *array, Graph *graph) {
    const char *misfit = value_misfit(array, (Shape){ELEMENT_INT, 2});
    for (size_t i = 0; !misfit && i < json_array_size(array); i++) {
        g_autoptr(json_t) value = json_integer((json_int_t)i + 1);
        const json_t *row = json_array_get(array, i);
        add_node(graph, value);
        for (size_t item = 0; item < json_array_size(row); item++) {
            const json_t *neighbour = json_array_get(row, item);
            if (!value_is_in(neighbour, 1, (json_int_t)json_array_size(array)))
                return say("there is no node %s", value_text(neighbour, QUOTED_WIDTH));
            add_item(graph, i, (int32_t)json_integer_value(neighbour) - 1);
        }
    }
    return misfit;
}

static int by_node_value(const void *first, const void *second) {
    const WireNode *a = first, *b = second;
    return (a->value > b->value) - (a->value < b->value);
}

json_t *write_adjacency(const Graph *graph) {
    g_autoptr(GArray) sorted = g_array_copy(graph->nodes);
    g_array_sort(sorted, by_node_value);
    json_t *rows = json_array();
    for (guint i = 0; i < sorted->len; i++) {
        const WireNode *node = &g_array_index(sorted, WireNode, i);
        json_t *row = json_array();
        if (node->value != (int)i + 1)
            json_array_append_new(row, json_sprintf("node %d:", node->value));
        append_items(row, graph, node);
        json_array_append_new(rows, row);
    }
    return rows;
}

/* In level order, with a null after the root and after each node's children. */
const char *read_nary_tree(const json_t *array, Graph *graph) {
    const char *misfit = NULL;
    size_t nulls = 0;
    for (size_t place = 0; !misfit && place < json_array_size(array); place++) {
        const json_t *value = json_array_get(array, place);
        nulls += json_is_null(value);
        if (json_is_null(value)) continue;
        if (place > 0 && (nulls == 0 || nulls > graph->nodes->len)) return no_parent(value);
        if (place > 0) add_item(graph, nulls - 1, (int32_t)graph->nodes->len);
        misfit = add_node(graph, value);
    }
    return misfit;
}

json_t *write_nary_tree(const Graph *graph) {
    json_t *array = json_pack("[o]", value_or_null(graph, root_of(graph)));
    for (guint i = 0; i < graph->nodes->len; i++) {
        json_array_append_new(array, json_null());
        append_items(array, graph, node_at(graph, i));
    }
    return array;
}
