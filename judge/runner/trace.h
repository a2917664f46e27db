/* Call stacks, cut down to the solution's own frames. */
#ifndef CJUDGE_RUNNER_TRACE_H
#define CJUDGE_RUNNER_TRACE_H

#include "protocol.h"

Trace trace_of(void *const *frames, size_t count);
Trace trace_here(void);

#endif
