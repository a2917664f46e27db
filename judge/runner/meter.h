/* Measures the solution's part of each case, and says when a job has run enough of them. */
#ifndef CJUDGE_RUNNER_METER_H
#define CJUDGE_RUNNER_METER_H

#include "protocol.h"

/* A job that sends no answers is not measured. */
void meter_init(const Job *job);
void meter_begin_case(void);
/* The clock runs only between these two. */
void meter_resume(void);
void meter_pause(void);
/* Records the case's Measures. */
void meter_end_case(void);
bool meter_has_had_enough(int cases_done);

#endif
