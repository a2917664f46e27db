/* The hidden tests of a problem: inputs from its page's rules and its reference's hooks, in batches
 * that are made when they are first needed. tools/reference/hidden_actions.py makes them. */
#ifndef CJUDGE_HIDDEN_HIDDEN_H
#define CJUDGE_HIDDEN_HIDDEN_H

#include "hidden/making.h"

typedef enum {
    BATCH_FIRST,     /* a few hundred small inputs */
    BATCH_DENSE,     /* thousands more */
    BATCH_LIMITS,    /* powers, the limits of types, and the page's numbers */
    BATCH_CONSTANTS, /* the numbers in the solution's code */
    BATCH_LADDER,    /* rising sizes. Some probe a shape of input, and their tag says which */
    BATCH_LARGEST,
    BATCH_SHAPED, /* one more shape at full size */
} BatchKind;

/* A ladder's tags. Any higher one is a shape that the largest inputs lack. */
enum { NO_PROBE, USUAL_PROBE };

typedef struct {
    Generator generator;
    GHashTable *known; /* the inputs so far */
    const char *digest;
    /* Each text may be NULL. */
    const char *reason; /* why there are no inputs */
    const char *capped; /* the bounds that were lowered */
    const char *rules;  /* lines */
    const char *error;  /* the first that the reference had by accident */
    bool follows_description;
    bool lacks_large; /* no draft at full size kept the rules */
    int forbidden;    /* by the reference, or because its answer fits no result */
    int unvetted;     /* left out, as a reference that forbids others did not reach them */
    int largest_lost; /* to the page's bound on the answer */
} Hidden;

/* Keeps these inputs from being generated again. */
void hidden_avoid(Hidden *hidden, const CaseSet *cases);
/* Adds the batch's new cases to the set, unless there is a `reason` not to. The first batch comes
 * first. Takes `details`: the "numbers" of the constants, or the "shape". */
Failure hidden_add(Hidden *hidden, BatchKind kind, json_t *details, CaseSet *set);
void hidden_release(Hidden *hidden);

/* Adds valid inputs that are simpler than this one, from the `*skipped`-th on, and moves that on.
 * Returns whether there were any more. */
bool hidden_smaller(const Hidden *hidden, const Case *from, int *skipped, CaseSet *candidates);
/* Adds inputs of the same character, with their rising sizes for tags. */
void hidden_scaled(const Hidden *hidden, const Case *from, CaseSet *sizes);

#endif
