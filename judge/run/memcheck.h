/* A run of the -O0 build under Valgrind. It ends with the first case that has an error. */
#ifndef CJUDGE_RUN_MEMCHECK_H
#define CJUDGE_RUN_MEMCHECK_H

#include "run/memcheck_xml.h"
#include "run/run.h"

typedef struct {
    Run run;
    MemcheckReport report;
} Memcheck;

/* A Memcheck that was never started has found nothing and is not complete. It must not move. */
void memcheck_start(Memcheck *memcheck, const Workload *workload, Lane lane, Experiment experiment);
/* Waits until the job ends, has an error, is past `last_case`, or has run for `patience_s`. */
void memcheck_finish(Memcheck *memcheck, int last_case, double patience_s);
void memcheck_release(Memcheck *memcheck);

/* The first error that is not a leak, or NULL. */
const MemcheckError *memcheck_error(const Memcheck *memcheck);
/* Whether every case ran and the leak check after them ended. */
bool memcheck_is_complete(const Memcheck *memcheck);

#endif
