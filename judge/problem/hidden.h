/* Inputs generated from a page's Constraints and a reference's hooks, by tools/reference/hidden.py.
 */
#ifndef CJUDGE_PROBLEM_HIDDEN_H
#define CJUDGE_PROBLEM_HIDDEN_H

#include "problem/reference.h"

typedef struct {
    const Reference *reference;
    const Page *page; /* whose rules hold */
    bool is_built_in;
} Generator;

/* What became of generating. Each text may be NULL. */
typedef struct {
    int count;
    int dropped;        /* the reference raised an error, or its answer fits no result */
    const char *reason; /* why there are none */
    const char *capped; /* the bounds that were lowered */
    const char *rules;  /* lines */
} Generation;

/* Adds the cases to the two sets, smallest first. */
Failure hidden_generate(const Generator *generator, CaseSet *small, CaseSet *largest,
                        Generation *generation);
/* Adds valid inputs that are simpler than this one, from the `*skipped`-th on, and moves that on.
 * Returns whether there were any more. */
bool hidden_smaller(const Generator *generator, const Case *from, int *skipped,
                    CaseSet *candidates);
/* Adds inputs of the same character, in rising sizes. */
void hidden_scaled(const Generator *generator, const Case *from, CaseSet *sizes);

#endif
