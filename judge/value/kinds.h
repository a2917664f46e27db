/* The kinds of value: one entry each, with its names and, for nodes, its struct and its notation.
 * Nothing else in the judge tells one kind of node from another. */
#ifndef CJUDGE_VALUE_KINDS_H
#define CJUDGE_VALUE_KINDS_H

#include "value/value.h"

/* The two kinds of node that every file is given. */
#define ELEMENT_LIST ELEMENT_FIRST_NODE
#define ELEMENT_TREE ((Element)(ELEMENT_FIRST_NODE + 1))

/* Nodes as they travel. The root is the first, if there is one. */
typedef struct {
    GArray *nodes; /* of WireNode */
    GArray *items; /* of int32_t: the array links */
} Graph;

typedef struct {
    const char *name; /* in the requests to Python */
    const char *one, *many;

    const char *tag; /* of the struct, whose value is `val`; NULL if the kind is no node */
    const char *links[MAX_LINKS];
    int owning_links;
    const char *array, *array_count;
    bool array_owns, must_be_copied;

    /* Fills an empty graph from an array, or says why it cannot. */
    const char *(*read)(const json_t *array, Graph *graph);
    json_t *(*write)(const Graph *graph);
    const char *item_word, *item_order; /* "Place 3 of result, in level order," */
    bool ends_without_nulls, may_be_unordered;
} ValueKind;

/* Its name is NULL past the last kind. */
const ValueKind *kind_of(Element element);

Graph graph_new(void);
void graph_release(Graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_release)

#endif
