#include "run/trial.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "system/files.h"

#define GRADING_PERIOD_S 0.01

/* A lone checker is asked afresh in each judgement, so not about the largest inputs. */
enum { MOST_CHECKED_VALUES = 5000, SMALL_INPUT_VALUES = 1000 };
static const Steps CHECKING = {1000 * 1000, 4 * 1000 * 1000};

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

static Verdict measured_verdict(const Run *run, int index) {
    const Measures *measures = &run->cases[index].measures;
    if (measures->output_end > run->plan.limits.output) return VERDICT_OUTPUT_LIMIT;
    return measures->peak_resident > run->plan.limits.memory ? VERDICT_MEMORY_LIMIT : VERDICT_NONE;
}

/* LeetCode's stack is smaller than ours, so there such a recursion ends in a crash, before its
 * blocks can fill the memory. */
static void notice_endless_recursion(Run *run) {
    Fault *fault = run->fatal;
    bool is_full =
        fault && (run->task.ending == ENDED_OVER_MEMORY || fault->check == CHECK_OUT_OF_MEMORY);
    if (is_full && fault->has_deep_stack && fault->trace.count >= MAX_FRAMES / 2 &&
        case_at(run->workload.cases, run->current_case)->value_count < SMALL_INPUT_VALUES)
        fault->kind = FAULT_STACK_OVERFLOW;
}

static Verdict ending_verdict(const Run *run) {
    if (run->fatal && run->fatal->kind == FAULT_STACK_OVERFLOW) return VERDICT_RUNTIME_ERROR;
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
    if (run->fatal && run->fatal->check == CHECK_OUT_OF_MEMORY) return VERDICT_MEMORY_LIMIT;
    return VERDICT_RUNTIME_ERROR;
}

static void note_open(Trial *trial, Doubt doubt) {
    if (!case_expected(doubt.on)) return;
    trial->left_open += doubt.on->origin == CASE_GENERATED;
    if (trial->open_match || doubt.on->origin != CASE_EXAMPLE) return;
    trial->open_match = doubt.match;
    trial->open_case = doubt.index;
}

static Failure ask_checker(const Trial *trial, const GArray *doubts, Replies *replies) {
    const Script *checker = reference_hooks(trial->run.workload.reference);
    if (!checker->has_check) return NULL;
    bool is_example = g_array_index(doubts, Doubt, 0).on->origin == CASE_EXAMPLE;
    return script_check(checker, doubts, is_example ? EXAMPLE_STEPS : CHECKING, replies);
}

static Failure cannot_check(const Trial *trial, const char *why) {
    return say("the reference %s cannot check the answer: %s",
               printable(name_of(trial->run.workload.reference->hooks.path)), why);
}

/* Each doubt is settled by the checker if there is one, and otherwise by what the page allows. */
static void settle(Trial *trial, GArray *doubts) {
    g_auto(Replies) replies = {0};
    Failure failure = doubts->len > 0 ? ask_checker(trial, doubts, &replies) : NULL;
    for (guint i = 0; !failure && i < doubts->len; i++) {
        Doubt doubt = g_array_index(doubts, Doubt, i);
        Reply reply = replies.count ? replies.to[i] : (Reply){OUTCOME_UNASKED};
        if (replies.count && !reply.answer && !reply.error && doubt.on->origin == CASE_EXAMPLE)
            reply.error = "it does not finish";
        if (reply.error) {
            failure = say("%s, on %s", reply.error, case_input_text(doubt.on));
        } else if (json_is_true(reply.answer)) {
            trial->run.cases[doubt.index].was_compared = true;
            trial->overruled += doubt.on->origin == CASE_EXAMPLE && !doubt.on->is_from_reference &&
                                case_expected(doubt.on);
        } else if (reply.answer || (!replies.count && doubt.match == MATCH_NONE)) {
            trial->verdict = VERDICT_WRONG_ANSWER;
            trial->next_case = doubt.index;
            break;
        } else if (!replies.count) {
            note_open(trial, doubt);
        }
    }
    if (failure) trial->run.failure = cannot_check(trial, failure);
    g_array_set_size(doubts, 0);
}

/* Most answers are the expected bytes, and are never decoded. */
static bool is_plainly_right(const Run *run, int index) {
    GBytes *expected = case_at(run->workload.cases, index)->bytes[BYTES_EXPECTED];
    return expected && !run->plan.keeps_answers &&
           g_bytes_equal(expected, run->cases[index].encoded);
}

static void grade(Trial *trial, int index, GArray *doubts) {
    Run *run = &trial->run;
    Doubt doubt = {.on = case_at(run->workload.cases, index), .index = index};
    bool is_right = is_plainly_right(run, index);
    const json_t *expected = is_right ? NULL : case_expected(doubt.on);
    bool asks_checker = !is_right && !expected && doubt.on->value_count <= MOST_CHECKED_VALUES &&
                        reference_hooks(run->workload.reference)->has_check;
    if (expected || asks_checker || run->plan.keeps_answers) doubt.answer = run_answer(run, index);
    if ((expected || asks_checker) && !doubt.answer) {
        trial->verdict = VERDICT_RUNTIME_ERROR; /* it wrote over the runner's memory */
        return;
    }
    if (asks_checker) doubt.match = MATCH_OPEN_ANSWER;
    if (expected && !json_equal(doubt.answer, expected))
        doubt.match = answer_match(run->workload.interface, case_input(doubt.on), doubt.answer,
                                   expected, doubt.on->also_right);
    if (!match_is_right(doubt.match)) {
        g_array_append_val(doubts, doubt);
        return;
    }
    run->cases[index].was_compared = is_right || expected;
    trial->used_free_order |= doubt.match == MATCH_IN_FREE_ORDER;
    if (!run->plan.keeps_answers) run_forget_answer(run, index);
}

static void grade_finished_cases(Trial *trial, GArray *doubts, bool is_over) {
    Run *run = &trial->run;
    for (; trial->next_case <= run->plan.last_case && run->cases[trial->next_case].finished;
         trial->next_case++) {
        trial->verdict = measured_verdict(run, trial->next_case);
        if (!trial->verdict) grade(trial, trial->next_case, doubts);
        if (trial->verdict) break;
    }
    /* A checker gets all generated inputs at once, so that its steps end at the same one. */
    bool waits = doubts->len > 0 && g_array_index(doubts, Doubt, 0).on->origin == CASE_GENERATED &&
                 reference_hooks(run->workload.reference)->has_check;
    if (!waits || is_over || trial->verdict) settle(trial, doubts);
}

void trial_run(Trial *trial, const Workload *workload, const RunPlan *plan) {
    *trial = (Trial){.next_case = plan->first_case};
    Run *run = &trial->run;
    g_autoptr(GArray) doubts = g_array_new(false, false, sizeof(Doubt));
    run_start(run, workload, plan);
    for (bool is_over = false; !is_over && !trial->verdict;) {
        is_over = run_advance(run, GRADING_PERIOD_S);
        double age_s = task_age_s(&run->task);
        int graded = trial->next_case;
        if (!run->failure) grade_finished_cases(trial, doubts, is_over);
        if (trial->next_case > graded || trial->verdict ||
            (is_over && run->task.ending == ENDED_BY_ITSELF))
            trial->passing_s = age_s;
    }
    run_stop(run);
    notice_endless_recursion(run);
    bool has_passed = run->ended || trial->next_case > plan->last_case;
    if (!trial->verdict) trial->verdict = has_passed ? VERDICT_ACCEPTED : ending_verdict(run);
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
