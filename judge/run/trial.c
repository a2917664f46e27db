#include "run/trial.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#define GRADING_PERIOD_S 0.01

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {NULL,
                                        "Accepted",
                                        "Wrong Answer",
                                        "Runtime Error",
                                        "Time Limit Exceeded",
                                        "Memory Limit Exceeded",
                                        "Output Limit Exceeded",
                                        "Compile Error"};
    return NAMES[verdict];
}

RunPlan trial_plan(const Workload *workload) {
    return (RunPlan){LANE_SANITIZED, &workload->program->sanitized, 0,
                     case_set_size(workload->cases) - 1, workload->cases->limits};
}

static Verdict measured_verdict(const Run *run, int index) {
    const Measures *measures = &run->cases[index].measures;
    if (measures->output_end > run->plan.limits.output) return VERDICT_OUTPUT_LIMIT;
    return measures->peak_resident > run->plan.limits.memory ? VERDICT_MEMORY_LIMIT : VERDICT_NONE;
}

static Verdict ending_verdict(const Run *run) {
    switch (run->task.ending) {
    case ENDED_OVER_CPU:
    case ENDED_OVER_WALL: return VERDICT_TIME_LIMIT;
    case ENDED_OVER_MEMORY: return VERDICT_MEMORY_LIMIT;
    case ENDED_OVER_OUTPUT: return VERDICT_OUTPUT_LIMIT;
    default: break;
    }
    if (WIFSIGNALED(run->task.status) && WTERMSIG(run->task.status) == SIGXFSZ)
        return VERDICT_OUTPUT_LIMIT;
    if (run->fatal && (run->fatal->kind == FAULT_HUGE_RESULT || run->fatal->signal == SIGXFSZ))
        return VERDICT_OUTPUT_LIMIT;
    if (run->fatal && strcmp(run->fatal->code, "out-of-memory") == 0) return VERDICT_MEMORY_LIMIT;
    return VERDICT_RUNTIME_ERROR;
}

/* Returns how many of the doubtful answers, from the first on, are right after all. */
static guint review(Trial *trial, const GArray *doubts) {
    const Reference *reviewer = trial->run.workload.reference;
    if (doubts->len == 0 || !reviewer->path || trial->skips_review) return 0;
    trial->run.failure = reference_review(reviewer, doubts, &trial->review);
    return trial->review.accepted;
}

static bool is_right(const Interface *interface, Doubt doubt, Order order) {
    const json_t *input = case_input(doubt.on), *expected = case_expected(doubt.on);
    return !expected || first_differing_call(interface, input, doubt.answer, expected, order) < 0 ||
           (doubt.on->also_right &&
            first_differing_call(interface, input, doubt.answer, doubt.on->also_right, order) < 0);
}

static void grade_finished_cases(Trial *trial) {
    Run *run = &trial->run;
    const Interface *interface = run->workload.interface;
    int first = trial->next_case;
    g_autoptr(GArray) doubts = g_array_new(false, false, sizeof(Doubt));
    for (; trial->next_case <= run->plan.last_case && run->cases[trial->next_case].finished;
         trial->next_case++) {
        trial->verdict = measured_verdict(run, trial->next_case);
        if (trial->verdict) break;
        CaseRun *result = &run->cases[trial->next_case];
        Doubt doubt = {case_at(run->workload.cases, trial->next_case), result->answer};
        bool is_exact = is_right(interface, doubt, ORDER_EXACT);
        if (!is_exact && !is_right(interface, doubt, interface->order)) {
            g_array_append_val(doubts, doubt);
            continue;
        }
        trial->used_free_order |= !is_exact;
        if (!run->plan.keeps_answers) g_clear_pointer(&result->answer, json_decref);
    }
    guint accepted = review(trial, doubts);
    if (accepted >= doubts->len) return;
    trial->verdict = VERDICT_WRONG_ANSWER;
    trial->next_case = first;
    while (run->cases[trial->next_case].answer != g_array_index(doubts, Doubt, accepted).answer)
        trial->next_case++;
}

void trial_run(Trial *trial, const Workload *workload, const RunPlan *plan, bool skips_review) {
    *trial = (Trial){.next_case = plan->first_case, .skips_review = skips_review};
    Run *run = &trial->run;
    run_start(run, workload, plan);
    for (bool is_over = false; !is_over && !trial->verdict;) {
        is_over = run_advance(run, GRADING_PERIOD_S);
        double age_s = task_age_s(&run->task);
        int graded = trial->next_case;
        if (!run->failure) grade_finished_cases(trial);
        if (trial->next_case > graded || trial->verdict ||
            (is_over && run->task.ending == ENDED_BY_ITSELF))
            trial->passing_s = age_s;
    }
    run_stop(run);
    if (run->failure) trial->verdict = VERDICT_NONE;
    else if (!trial->verdict)
        trial->verdict =
            trial->next_case > plan->last_case ? VERDICT_ACCEPTED : ending_verdict(run);
}

void trial_release(Trial *trial) {
    run_release(&trial->run);
}

const Fault *trial_fault(const Trial *trial) {
    const Run *run = &trial->run;
    return trial->next_case <= run->plan.last_case && !run->cases[trial->next_case].finished
               ? run->fatal
               : NULL;
}
