/* One job: a range of cases in one process, and what its records say. It knows no right answers. */
#ifndef CJUDGE_RUN_RUN_H
#define CJUDGE_RUN_RUN_H

#include "compile/program.h"
#include "problem/case_set.h"
#include "run/session.h"
#include "step_protocol.h"

/* What is run, and where. It owns nothing. */
typedef struct {
    Session *session;
    const Program *program;
    const Interface *interface;
    const CaseSet *cases;
    struct Reference *reference; /* for whoever grades the run */
} Workload;

typedef struct {
    Lane lane;
    const Object *object;
    int first_case, last_case;
    Limits limits;
    bool send_blocks, keeps_answers, is_traced, finds_leaks, skips_failures;
    Enough enough;
    int64_t step_limit;
    const char *step_plan; /* a path, or NULL */
    int chosen_call;
    Experiment experiment;
} RunPlan;

typedef struct {
    Measures measures;
    Provenance provenance;
    Fault *survived;  /* a fault that left the answer readable, or NULL */
    GBytes *encoded;  /* the answer; NULL in the Valgrind lanes, and once it is known to be right */
    json_t *answer;   /* the same, once run_answer has decoded it */
    uint64_t emptied; /* the last realloc to 0 bytes, in a traced build */
    bool finished, was_compared;
} CaseRun;

typedef struct {
    Workload workload;
    RunPlan plan;
    const char *directory;
    Task task;
    int64_t bytes_read;
    int boots;
    Failure failure;

    bool loaded, ended;
    CaseRun *cases;   /* one for each of the set's */
    int current_case; /* the last that began */
    int bad_call;     /* in which Valgrind had its error */
    Fault *fatal;
    uint64_t size_read_unset, regrown;
    bool watched_return_ran;
    GArray *lost; /* of LostBlocks */
    GlobalState globals[MAX_GLOBALS];
    GArray *blocks; /* of PicturedBlock */
    GArray *steps;  /* of Step */
} Run;

/* All of the set's cases in the LeetCode-like build, under its limits. */
RunPlan run_plan(const Workload *workload);
Failure run_describe_job(const Workload *workload, const RunPlan *plan, Job *job);
/* Release the run even after a failure, which is in `failure`. It must not move. */
void run_start(Run *run, const Workload *workload, const RunPlan *plan);
/* Waits at most this long, reads the new records, and returns whether the job is over. */
bool run_advance(Run *run, double seconds);
/* Starts the job and waits for it. */
void run_to_end(Run *run, const Workload *workload, const RunPlan *plan);
/* NULL if there is none, or if the solution wrote over it. */
const json_t *run_answer(Run *run, int index);
void run_forget_answer(Run *run, int index);
void run_stop(Run *run);
void run_release(Run *run);

/* The end of what the solution printed in one case, and how much that case printed in all. */
const char *run_prints(const Run *run, int index, size_t limit, size_t *size, int64_t *total);
const char *run_raw_report(const Run *run);

#endif
