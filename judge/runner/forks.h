/* A fork bomb would take the machine down long before the time limit. */
#ifndef CJUDGE_RUNNER_FORKS_H
#define CJUDGE_RUNNER_FORKS_H

/* Ends the job, with a fault, once it and its descendants have forked MAX_FORKS times. */
void forks_limit(void);

#endif
