/* Call stacks, cut down to the solution's own frames. */
#ifndef CJUDGE_RUNNER_TRACE_H
#define CJUDGE_RUNNER_TRACE_H

#include "protocol.h"

/* Without the callee, whose name is slow to find. */
Trace trace_frames(void *const *frames, size_t count);
Trace trace_of(void *const *frames, size_t count);
Trace trace_here(void);

#endif
