/* Turns each way in which a solution can die into a Fault record, and saves its last prints. */
#ifndef CJUDGE_RUNNER_FAULTS_H
#define CJUDGE_RUNNER_FAULTS_H

void faults_init(void);

#endif
