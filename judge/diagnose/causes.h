/* Causes that hide behind other symptoms. Each function tests for one, and gives CAUSE_NONE unless
 * the evidence or a rerun confirms it. `index` is the case that went wrong. */
#ifndef CJUDGE_DIAGNOSE_CAUSES_H
#define CJUDGE_DIAGNOSE_CAUSES_H

#include "diagnose/cause.h"
#include "diagnose/experiment.h"
#include "run/lanes.h"

/* A cause in that case of the run. `fault` may be NULL. */
Cause cause_in(CauseKind kind, const Run *run, int index, const Fault *fault);

/* cause_stale.c */
Cause find_stale_state(const Trial *trial, int index);

/* cause_sizes.c */
Cause find_size_read_unset(const Trial *trial, int index);
Cause find_wrong_size(const Trial *trial, int index);
Cause find_wrong_lengths(const Trial *trial, int index);

/* cause_local.c: `symptom` itself, unless it is the NULL that gcc puts for a returned local. */
Cause find_returned_local(const Trial *trial, Cause symptom);

/* cause_memcheck.c: what only Valgrind found, leaks aside. `*raw` gets its own words. */
bool is_uninitialized_use(const MemcheckError *error);
Cause find_memcheck_error(const Memcheck *memcheck, const char **raw);

/* cause_leaks.c: after a pass. */
Cause find_leaks(const Lanes *lanes, const char **raw);

#endif
