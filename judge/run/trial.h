/* A run of the LeetCode-like build, graded as it goes. The first case that fails ends it. */
#ifndef CJUDGE_RUN_TRIAL_H
#define CJUDGE_RUN_TRIAL_H

#include "answers/reference.h"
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
    Verdict verdict;         /* VERDICT_NONE only with `run.failure` */
    int next_case;           /* the one that failed, or one past the last */
    double passing_s;        /* its time, less any wait for a limit; this sets the pace of reruns */
    Explanation explanation; /* of a wrong answer, by the reference */
    int overruled;           /* the examples that differed and that the checker accepted */
    int left_open;           /* the generated inputs whose answers differed, as the page allows */
    bool used_free_order;    /* an answer was right only because its order was free */
    Match open_match; /* of the first example whose answer cannot be judged, or MATCH_EXACT */
    int open_case;
} Trial;

/* Release the trial even after a failure. */
void trial_run(Trial *trial, const Workload *workload, const RunPlan *plan);
void trial_release(Trial *trial);
/* The fault that ended the failing case, or NULL. */
const Fault *trial_fault(const Trial *trial);

#endif
