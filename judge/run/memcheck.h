/* A run of the -O0 build under Valgrind, on some of the cases. It ends with the first case that has
 * an error, or when its time is up. */
#ifndef CJUDGE_RUN_MEMCHECK_H
#define CJUDGE_RUN_MEMCHECK_H

#include "run/memcheck_xml.h"
#include "run/run.h"

/* The CPU time that Valgrind usually gets. */
#define MEMCHECK_BUDGET_S 0.4

typedef struct {
    CaseSet cases;
    Run run;
    MemcheckReport report;
    bool is_excused; /* its error is Valgrind's own */
} Memcheck;

/* Runs `memcheck->cases`, which the caller has added, in place of the workload's. A Memcheck that
 * was never started has found and covered nothing. It must not move. */
void memcheck_start(Memcheck *memcheck, const Workload *workload, Lane lane, double budget_s);
/* Waits until the job ends, has an error, or is past `last`, which may be NULL. */
void memcheck_finish(Memcheck *memcheck, const Case *last);
void memcheck_release(Memcheck *memcheck);

/* The first error that is not a leak, or NULL. */
const MemcheckError *memcheck_error(const Memcheck *memcheck);
/* How many cases, from the first on, ran to their end and had a leak check after them. */
int memcheck_covered(const Memcheck *memcheck);

#endif
