#ifndef CJUDGE_RUNNER_JOB_H
#define CJUDGE_RUNNER_JOB_H

#include "protocol.h"

/* Loads the solution and runs the job's cases in this process, up to the first fatal fault. */
_Noreturn void job_run(const Job *job);
/* From within a call. Returns only if the job must end at this fault. */
void job_try_to_skip_case(Fault *fault);

#endif
