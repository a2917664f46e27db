/* How an answer is held against the expected one, given what the page leaves free or open. */
#ifndef CJUDGE_PROBLEM_COMPARISON_H
#define CJUDGE_PROBLEM_COMPARISON_H

#include "page/page.h"

typedef struct {
    Order order;      /* free for certain */
    Quote order_why;  /* unless a Compare line says so */
    Order open_order; /* a difference in this order alone cannot be judged */
    Quote open_order_why;
    Quote several; /* no difference can */
    Quote unfound; /* the page speaks of an in-place result, and no example gives it */
    bool may_advise_order;
} Comparison;

/* `answer` is the deepest shape among the answers. */
Comparison comparison_of(const Page *page, Shape answer, bool is_class, bool could_be_prefix);

#endif
