/* Tells which of a solution's values have changed, and writes them as text. It keeps a copy of each
 * stretch of memory that it has seen, and reads only what is known to be alive. */
#ifndef CJUDGE_RUNNER_STEP_VALUES_H
#define CJUDGE_RUNNER_STEP_VALUES_H

#include "step_protocol.h"

typedef struct {
    char *base;
    const Stop *stop; /* the last that it reached */
} Frame;

void values_init(const StepVariable *variables, int count, const StepType *types);
void values_begin_call(char *solution);
void values_record(Step step);

/* Each is about the last of the frames. */
void values_enter(const Frame *frames, int depth);
void values_record_changes(const Frame *frames, int depth);
void values_leave(const Frame *frames, int depth, const int64_t *result);

/* The line that last changed the value there, or 0. */
int values_writer(const void *address);

#endif
