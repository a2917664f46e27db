/* All the cases of a judgement, in stages. Each runs in a process of its own, under limits of its
 * own. */
#ifndef CJUDGE_HIDDEN_SUITE_H
#define CJUDGE_HIDDEN_SUITE_H

#include "hidden/hidden.h"
#include "problem/problem.h"

typedef enum {
    STAGE_EXAMPLES,
    STAGE_FIRST, /* after the examples twice over, if state can outlive a call */
    STAGE_DENSE,
    STAGE_SPECIAL, /* limits and constants */
    STAGE_LADDER,
    STAGE_LARGEST,
    STAGE_SLOWEST, /* the shape that was slow on the ladder, at full size */
    STAGE_COUNT,
} Stage;

typedef struct {
    Problem *problem;
    Hidden hidden;
    bool is_exhaustive; /* the examples are all the inputs there are */
    int slowest_shape;  /* or 0 */
    CaseSet stages[STAGE_COUNT];
} Suite;

/* Fills the stages that Valgrind shares in. Release the suite even after a failure. */
Failure suite_init(Suite *suite, Problem *problem);
/* The others are made when they are reached, so that an early failure does not wait for them. */
Failure suite_fill(Suite *suite, Stage stage);
/* The cases so far, less the repeats. */
int suite_size(const Suite *suite);
void suite_release(Suite *suite);

#endif
