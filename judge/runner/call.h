/* One call of the solution: its arguments, its out-parameters and its result. */
#ifndef CJUDGE_RUNNER_CALL_H
#define CJUDGE_RUNNER_CALL_H

#include "runner/inputs.h"
#include "runner/memory.h"

typedef struct {
    int method;
    const Signature *signature;
    Argument arguments[MAX_ARGUMENTS];
    int *size_slot; /* each slot is a block of its own, so that a step past it is caught */
    int **columns_slot;
    Word returned;
} Call;

/* Builds the call that is encoded at `*next`, and moves past it. */
void call_init(Call *call, const Job *job, const char **next);
/* `base` is where the solution was loaded. A constructor sets `*object`, and a method gets it. */
void call_make(Call *call, const Job *job, char *base, void **object);

#endif
