/* Follows the solution line by line, as step_protocol.h says.
 *
 * Each stop holds a trap instruction. The handler puts the real one back so that the code can go
 * on, and sets the trap again at the next stop that is reached. So there is no single-stepping, and
 * no debugger. */
#ifndef CJUDGE_RUNNER_STEPPER_H
#define CJUDGE_RUNNER_STEPPER_H

#include "runner/call.h"

/* Without this, the others do nothing. */
void stepper_init(const Job *job);
void stepper_begin_call(char *base);
void stepper_end_call(const Call *call);

#endif
