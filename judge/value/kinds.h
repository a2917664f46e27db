/* The kinds of value: one entry each, with its names and, for nodes, its struct and its notation.
 * Nothing else in the judge tells one kind of node from another. */
#ifndef CJUDGE_VALUE_KINDS_H
#define CJUDGE_VALUE_KINDS_H

#include "value/notations.h"

/* The two kinds of node that every file is given. */
#define ELEMENT_LIST ELEMENT_FIRST_NODE
#define ELEMENT_TREE ((Element)(ELEMENT_FIRST_NODE + 1))

typedef struct {
    const char *name; /* in the requests to Python */
    const char *one, *many;

    const char *tag; /* of the struct, whose value is `val`; NULL if the kind is no node */
    const char *links[MAX_LINKS];
    const char *array, *array_count;
    int owning_links;
    bool array_owns, must_be_copied;
    /* A pattern for code that needs this struct. NULL if the prelude gives it to every file. */
    const char *signs;

    NodeReader *read;
    NodeWriter *write;
    const char *item_word, *item_order; /* "Place 3 of result, in level order," */
    bool ends_without_nulls, may_be_unordered, has_unordered_rows;
} ValueKind;

/* Its name is NULL past the last kind. */
const ValueKind *kind_of(Element element);
/* The struct, as C. */
const char *kind_definition(const ValueKind *kind);

#endif
