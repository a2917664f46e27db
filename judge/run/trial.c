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

RunPlan trial_plan(const Submission *submission) {
    return (RunPlan){LANE_SANITIZED, &submission->sanitized, 0,
                     problem_size(&submission->problem) - 1, submission->limits};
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
    const Reference *reviewer = &trial->run.submission->problem.reviewer;
    if (doubts->len == 0 || !reviewer->path || trial->skips_review) return 0;
    trial->run.failure = reference_review(reviewer, doubts, &trial->review);
    return trial->review.accepted;
}

static bool is_right(const json_t *answer, const Case *example, Shape shape, Order order) {
    return !example->expected || answers_match(answer, example->expected, shape, order) ||
           (example->also_right && answers_match(answer, example->also_right, shape, order));
}

static void grade_finished_cases(Trial *trial) {
    Run *run = &trial->run;
    const Problem *problem = &run->submission->problem;
    g_autoptr(GArray) doubts = g_array_new(false, false, sizeof(Doubt));
    for (; trial->next_case <= run->plan.last_case && run->cases[trial->next_case].finished;
         trial->next_case++) {
        trial->verdict = measured_verdict(run, trial->next_case);
        if (trial->verdict) break;
        CaseRun *result = &run->cases[trial->next_case];
        Doubt doubt = {problem_case(problem, trial->next_case), result->answer};
        Shape shape = signature_answer(&problem->signature);
        bool is_exact = is_right(doubt.answer, doubt.example, shape, ORDER_EXACT);
        if (!is_exact && !is_right(doubt.answer, doubt.example, shape, doubt.example->order)) {
            g_array_append_val(doubts, doubt);
            continue;
        }
        trial->used_free_order |= !is_exact;
        if (!run->plan.keeps_answers) g_clear_pointer(&result->answer, json_decref);
    }
    guint accepted = review(trial, doubts);
    if (accepted >= doubts->len) return;
    trial->verdict = VERDICT_WRONG_ANSWER;
    trial->next_case =
        (int)(g_array_index(doubts, Doubt, accepted).example - problem_case(problem, 0));
}

void trial_run(Trial *trial, const Submission *submission, const RunPlan *plan, bool skips_review) {
    *trial = (Trial){.next_case = plan->first_case, .skips_review = skips_review};
    Run *run = &trial->run;
    run_start(run, submission, plan);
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
