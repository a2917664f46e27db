/* What is true of one real problem, and cannot be read from its page: a row of
 * testdata/rulings.tsv. It serves the page in any language. */
#ifndef CJUDGE_PAGE_RULINGS_H
#define CJUDGE_PAGE_RULINGS_H

#include "value/compare.h"

typedef struct {
    int number;           /* of the problem, or 0 if there is no row */
    bool settles_answers; /* with the next three, in place of the page's prose */
    Order order;
    bool has_open_order, has_several_answers;
    const char *rules; /* about the inputs, for Python, or NULL */
} Ruling;

/* `table` is the file's text. Without the problem's `number`, only a `function` that no other
 * problem has finds its row. */
Failure ruling_find(Ruling *ruling, const char *table, int number, const char *function);

#endif
