/* A run of the LeetCode-like build, graded as it goes. The first case that fails ends it. */
#ifndef CJUDGE_RUN_TRIAL_H
#define CJUDGE_RUN_TRIAL_H

#include "run/run.h"

typedef enum {
    VERDICT_NONE,
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_RUNTIME_ERROR,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_COMPILE_ERROR,
} Verdict;

const char *verdict_name(Verdict verdict);

typedef struct {
    Run run;
    Verdict verdict;  /* VERDICT_NONE only with `run.failure` */
    int next_case;    /* the one that failed, or one past the last */
    double passing_s; /* its time, less any wait for a limit; this sets the pace of reruns */
    Review review;
    bool skips_review;
    int compared;         /* how many answers were found right */
    int overruled;        /* of those, the examples that differed and that the checker accepted */
    bool used_free_order; /* an answer was right only because its order was free */
    Match open_match;     /* of the first example whose answer cannot be judged, or MATCH_EXACT */
    int open_case;
} Trial;

/* All of the set's cases, under its limits. */
RunPlan trial_plan(const Workload *workload);
/* Release the trial even after a failure. With `skips_review`, the reference is known to accept no
 * other answers, and is not asked. */
void trial_run(Trial *trial, const Workload *workload, const RunPlan *plan, bool skips_review);
void trial_release(Trial *trial);
/* The fault that ended the failing case, or NULL. */
const Fault *trial_fault(const Trial *trial);

#endif
