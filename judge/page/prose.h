/* What a page's sentences say about its answers, beyond the Output lines. */
#ifndef CJUDGE_PAGE_PROSE_H
#define CJUDGE_PAGE_PROSE_H

#include "page/sections.h"
#include "value/compare.h"

/* A sentence of the page, or on line 0 what its ruling says. `words` is NULL if there is none. */
typedef struct {
    const char *words;
    int line;
} Quote;

typedef struct {
    Quote any_order;        /* the answer may come in any order */
    Quote any_order_inside; /* the items of each row may */
    Quote vague_order;      /* some order is free, but it is not clear which */
    Quote reordered;        /* an explanation accepts the Output in another order */
    Quote asks_for_all;
    Quote names_sets; /* the rows are subsets, groups or the like */
    Quote fixes_order;
    Quote several;         /* answers are right */
    Quote perhaps_several; /* it may be about a step, and not about the answer */
    Quote random;
    Quote in_place, new_length;
    bool has_description;
} Prose;

typedef struct {
    Prose *prose;
    const json_t *output; /* of the example that is being explained, or NULL */
    json_t *also_right;   /* its array, to which an explanation adds */
    json_t *first_items;  /* that an explanation gives. The caller takes it */
    bool is_in_explanation;
    const char *changed_argument; /* as in "modify nums in place" */
} ProseReader;

void prose_read(ProseReader *reader, Sentence sentence);
/* A clause for a report: `line 3 of the page says "..."`. */
const char *quote_text(Quote quote);

#endif
