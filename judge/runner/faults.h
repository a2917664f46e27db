/* Turns each way in which a solution can die into a Fault record, and saves its last prints. */
#ifndef CJUDGE_RUNNER_FAULTS_H
#define CJUDGE_RUNNER_FAULTS_H

#include "protocol.h"

void faults_init(void);
/* Ends the job with a fault that the runner found in the middle of a call. */
_Noreturn void faults_raise(Fault *fault);

#endif
