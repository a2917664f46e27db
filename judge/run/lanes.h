/* Runs a problem's sets of cases in the sanitized lane, one process for each, and the cheap ones
 * under Valgrind meanwhile. */
#ifndef CJUDGE_RUN_LANES_H
#define CJUDGE_RUN_LANES_H

#include "hidden/suite.h"
#include "run/memcheck.h"
#include "run/trial.h"

enum { MEMCHECK_ROUNDS = 2 };

typedef struct {
    Workload workload; /* its `cases` are the examples */
    Suite *suite;
    bool uses_valgrind, shows_answers;
    int trial_count; /* the last is the one that failed, if one did */
    Trial trials[STAGE_COUNT + 1];
    CaseSet shrunk;            /* the case of the trial after the stages */
    const char *passing_input; /* one step simpler than that, or NULL */
    Memcheck memchecks[MEMCHECK_ROUNDS];
} Lanes;

/* Valgrind starts before anything is known of the cost of the cases, so that nothing waits for it.
 */
void lanes_start_valgrind(Lanes *lanes);
/* Runs the stages until one fails, in place of any earlier trials. */
Failure lanes_run_trials(Lanes *lanes);
/* Adds a trial of this case alone, which is known to fail. */
Failure lanes_run_shrunk(Lanes *lanes, const Case *smallest);
/* After a pass: waits for Valgrind, and gives it cheaper cases if those were too much. Stops at the
 * round that has an error, and fails if no case could be covered. */
Failure lanes_finish_valgrind(Lanes *lanes);
/* After a failure: what Valgrind says up to that case, or NULL if the case is too large for it. */
Memcheck *lanes_valgrind_on(Lanes *lanes, const Case *failing);
/* Of the cases that passed. */
int lanes_valgrind_covered(const Lanes *lanes);
/* NULL if that stage has not run. */
const Trial *lanes_trial_of(const Lanes *lanes, Stage stage);
void lanes_release(Lanes *lanes);

static inline const Trial *lanes_last_trial(const Lanes *lanes) {
    return &lanes->trials[lanes->trial_count - 1];
}

#endif
