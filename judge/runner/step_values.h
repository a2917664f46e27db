/* Tells which of a solution's values have changed, from a copy of each stretch of memory that it
 * has seen. */
#ifndef CJUDGE_RUNNER_STEP_VALUES_H
#define CJUDGE_RUNNER_STEP_VALUES_H

#include "runner/step_memory.h"

void values_begin_call(void);
void values_record(Step step);

/* Each is about the frame that is being looked at. */
void values_enter(void);
void values_record_changes(void);
void values_leave(const int64_t *result);

/* The line that last changed the value there, or 0. */
int values_writer(const void *address);

#endif
