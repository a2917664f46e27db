#ifndef CJUDGE_RUNNER_JOB_H
#define CJUDGE_RUNNER_JOB_H

#include "protocol.h"

/* Loads the solution and runs the job's cases in this process, up to the first fatal fault. */
_Noreturn void job_run(const Job *job);

#endif
