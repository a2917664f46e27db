#include "run/trial.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#define GRADING_PERIOD_S 0.01

/* A checker may be a brute force, so it is not asked about a large input that has no answer. */
enum { MOST_CHECKED_VALUES = 200 };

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
    FaultKind kind = run->fatal ? run->fatal->kind : FAULT_STOPPED;
    if (kind == FAULT_NOT_COPIED || kind == FAULT_INPUT_CHANGED || kind == FAULT_REJECTED)
        return VERDICT_WRONG_ANSWER;
    if (run->fatal && strcmp(run->fatal->code, "out-of-memory") == 0) return VERDICT_MEMORY_LIMIT;
    return VERDICT_RUNTIME_ERROR;
}

static void note_open(Trial *trial, Doubt doubt) {
    if (trial->open_match || doubt.on->origin != CASE_EXAMPLE || !case_expected(doubt.on)) return;
    trial->open_match = doubt.match;
    trial->open_case = doubt.index;
}

/* Each doubt is settled by the checker if there is one, and otherwise by what the page allows. */
static void settle(Trial *trial, const GArray *doubts) {
    const Reference *reviewer = trial->run.workload.reference;
    if (doubts->len > 0 && reviewer->may_review && !trial->skips_review)
        trial->run.failure = reference_review(reviewer, doubts, &trial->review);
    for (guint i = 0; i < doubts->len; i++) {
        Doubt doubt = g_array_index(doubts, Doubt, i);
        if (i < trial->review.accepted) {
            trial->compared += doubt.on->origin != CASE_REPEATED;
            trial->overruled += doubt.on->origin == CASE_EXAMPLE && !doubt.on->is_from_reference &&
                                case_expected(doubt.on);
        } else if (!trial->review.has_check && doubt.match != MATCH_NONE) {
            note_open(trial, doubt);
        } else {
            trial->verdict = VERDICT_WRONG_ANSWER;
            trial->next_case = doubt.index;
            return;
        }
    }
}

static void grade(Trial *trial, int index, GArray *doubts) {
    Run *run = &trial->run;
    Doubt doubt = {.on = case_at(run->workload.cases, index), .index = index};
    const json_t *expected = case_expected(doubt.on);
    bool asks_checker = !expected && run->workload.reference->only_checks &&
                        doubt.on->value_count <= MOST_CHECKED_VALUES;
    if (expected || asks_checker || run->plan.keeps_answers) doubt.answer = run_answer(run, index);
    if ((expected || asks_checker) && !doubt.answer) {
        trial->verdict = VERDICT_RUNTIME_ERROR; /* it wrote over the runner's memory */
        return;
    }
    if (asks_checker) {
        doubt.match = MATCH_OPEN_ANSWER;
        g_array_append_val(doubts, doubt);
        return;
    }
    if (expected) {
        /* A large input is decoded only if it has to be. */
        if (!json_equal(doubt.answer, expected))
            doubt.match = answer_match(run->workload.interface, case_input(doubt.on), doubt.answer,
                                       expected, doubt.on->also_right);
        if (!match_is_right(doubt.match)) {
            g_array_append_val(doubts, doubt);
            return;
        }
        trial->compared += doubt.on->origin != CASE_REPEATED;
        trial->used_free_order |= doubt.match == MATCH_IN_FREE_ORDER;
    }
    if (!run->plan.keeps_answers) run_forget_answer(run, index);
}

static void grade_finished_cases(Trial *trial) {
    Run *run = &trial->run;
    g_autoptr(GArray) doubts = g_array_new(false, false, sizeof(Doubt));
    for (; trial->next_case <= run->plan.last_case && run->cases[trial->next_case].finished;
         trial->next_case++) {
        trial->verdict = measured_verdict(run, trial->next_case);
        if (!trial->verdict) grade(trial, trial->next_case, doubts);
        if (trial->verdict) break;
    }
    settle(trial, doubts);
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
    if (!trial->verdict)
        trial->verdict =
            run->ended || trial->next_case > plan->last_case ? VERDICT_ACCEPTED : ending_verdict(run);
    if (run->failure) trial->verdict = VERDICT_NONE;
}

void trial_release(Trial *trial) {
    run_release(&trial->run);
}

const Fault *trial_fault(const Trial *trial) {
    const Run *run = &trial->run;
    return trial->verdict != VERDICT_ACCEPTED && trial->next_case <= run->plan.last_case &&
                   !run->cases[trial->next_case].finished
               ? run->fatal
               : NULL;
}
