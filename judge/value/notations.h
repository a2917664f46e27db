/* How pages write each kind of node. */
#ifndef CJUDGE_VALUE_NOTATIONS_H
#define CJUDGE_VALUE_NOTATIONS_H

#include "value/value.h"

/* Nodes as they travel. The root is the first, if there is one. */
typedef struct {
    GArray *nodes; /* of WireNode */
    GArray *items; /* of int32_t: the array links */
} Graph;

Graph graph_new(void);
void graph_release(Graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_release)

/* Each fills an empty graph from an array, or says why it cannot. */
typedef const char *NodeReader(const json_t *array, Graph *graph);
NodeReader read_list;
NodeReader read_tree;
NodeReader read_next_tree;
NodeReader read_random_list;
NodeReader read_adjacency;
NodeReader read_nary_tree;

typedef json_t *NodeWriter(const Graph *graph);
NodeWriter write_list;
NodeWriter write_tree;
NodeWriter write_next_tree;
NodeWriter write_random_list;
NodeWriter write_adjacency;
NodeWriter write_nary_tree;

#endif
