#include "diagnose/diagnose.h"

#include "diagnose/causes.h"

#include "system/progress.h"

/* A pass waits for Valgrind as long as it may take. A failure is worth only a short wait. */
#define PATIENCE_S 30.0
#define PATIENCE_PER_SECOND 150
#define BRIEF_PATIENCE_S 0.4
#define BRIEF_PATIENCE_PER_SECOND 10

typedef struct {
    const Trial *trial;
    const Workload *workload;
    Memcheck *memcheck;
    Diagnosis *diagnosis;
    double patience_s;
} Inquiry;

Cause cause_in(CauseKind kind, const Run *run, int index, const Fault *fault) {
    return (Cause){.kind = kind,
                   .case_index = index,
                   .evidence =
                       evidence_of(run, index, fault ? fault : &(Fault){.kind = FAULT_STOPPED})};
}

static void add(Inquiry inquiry, Cause cause) {
    if (cause.kind && inquiry.diagnosis->count < MAX_CAUSES)
        inquiry.diagnosis->causes[inquiry.diagnosis->count++] = cause;
}

static Cause from_audit(const Trial *trial, const Fault *fault, int index) {
    Cause cause = cause_in(CAUSE_BROKEN_CONTRACT, &trial->run, index, fault);
    cause.evidence.traced = experiment_trace(trial, index, fault);
    return cause;
}

static Failure why_unfinished(Inquiry inquiry, const Run *run) {
    if (run->failure) return run->failure;
    const char *input = case_input_text(case_at(run->workload.cases, run->current_case));
    const char *reason = run->task.ending == ENDED_BY_ITSELF ? "the -O0 build ended early"
                         : run->task.ending == ENDED_OVER_MEMORY
                             ? say("it needed more than %s", size_text(run->plan.limits.memory))
                             : say("it ran for more than %.0f s", inquiry.patience_s);
    return say(
        "the answers are right, but Valgrind did not finish: %s, on %s. --no-valgrind skips it",
        reason, input);
}

static int64_t block_count(const GArray *leaks) {
    int64_t count = 0;
    for (guint i = 0; i < leaks->len; i++)
        count += g_array_index(leaks, MemcheckError, i).leaked_blocks;
    return count;
}

/* A number in a table can pass for a pointer into a lost block. But a cache stays as it is when the
 * same cases run again, and a leak grows. */
static Failure settle_possible_leaks(Inquiry inquiry) {
    const GArray *suspects = inquiry.memcheck->report.possible_leaks;
    Memcheck rerun;
    memcheck_start(&rerun, inquiry.workload, LANE_VALGRIND, (Experiment){.runs_twice = true});
    memcheck_finish(&rerun, inquiry.trial->next_case, 2 * inquiry.patience_s);
    Failure failure = rerun.report.finished ? NULL : why_unfinished(inquiry, &rerun.run);
    if (!failure && block_count(rerun.report.leaks) + block_count(rerun.report.possible_leaks) >
                        block_count(suspects))
        add(inquiry, cause_of_leaks(inquiry.trial, inquiry.trial->next_case - 1, suspects));
    memcheck_release(&rerun);
    return failure;
}

static Cause from_memcheck(Inquiry inquiry) {
    return find_memcheck_error(inquiry.trial, inquiry.memcheck, inquiry.patience_s,
                               &inquiry.diagnosis->raw);
}

static void finish_memcheck(Inquiry inquiry) {
    progress_stage("Checking memory with Valgrind");
    memcheck_finish(inquiry.memcheck, inquiry.trial->next_case, inquiry.patience_s);
    progress_stage("Finding the cause");
}

static bool is_limit(Verdict verdict) {
    return verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
           verdict == VERDICT_OUTPUT_LIMIT;
}

/* The failure as the LeetCode-like run showed it. */
static Cause from_symptom(const Trial *trial, int index) {
    const Fault *fault = trial_fault(trial);
    if (fault && fault->is_from_audit) return find_returned_local(from_audit(trial, fault, index));
    if (trial->verdict == VERDICT_WRONG_ANSWER)
        return cause_in(CAUSE_WRONG_ANSWER, &trial->run, index,
                        &(Fault){.call = failing_call(trial)});
    Cause cause = cause_in(fault ? CAUSE_CRASH : CAUSE_SILENT_END, &trial->run, index, fault);
    if (g_str_equal(cause.evidence.freed.callee, "realloc"))
        cause.evidence.traced = experiment_trace(trial, index, fault);
    if (fault && fault->kind == FAULT_ADDRESS) cause.kind = CAUSE_BAD_ACCESS;
    else if (is_limit(trial->verdict)) cause.kind = CAUSE_LIMIT;
    return cause.kind == CAUSE_CRASH ? find_returned_local(cause) : cause;
}

/* Whether an unset value could lead to this fault. If not, Valgrind has nothing to add. */
static bool may_come_from_garbage(const Fault *fault) {
    if (!fault) return true;
    if (fault->place.region == REGION_UNSET_COLUMNS || fault->place.owner == OWNER_SIZE_SLOT ||
        fault->place.owner == OWNER_COLUMNS_SLOT)
        return false;
    switch (fault->kind) {
    case FAULT_UNREADABLE:
        return fault->place.region == REGION_WILD || fault->place.region == REGION_NULL;
    case FAULT_NEVER_WRITTEN: return fault->place.region != REGION_HEAP;
    case FAULT_NEGATIVE_LENGTH:
    case FAULT_TOO_SHORT: return true;
    case FAULT_EXIT:
    case FAULT_FORKS:
    case FAULT_STACK_OVERFLOW: return false;
    default: return !fault->is_from_audit;
    }
}

/* Valgrind does not see the bounds of local and global arrays, so what lies beyond them looks
 * unset to it. There its word counts only if the address itself was unset, or gcc agrees. */
static bool is_garbage_cause(Inquiry inquiry, const Fault *fault, const MemcheckError *error) {
    if (!is_uninitialized_use(error)) return false;
    bool is_unseen_overflow =
        fault && matches("stack-buffer|global-buffer|out-of-bounds|stack-use", fault->code);
    if (!is_unseen_overflow) return true;
    Stack at = object_stack(&inquiry.workload->program->sanitized, &fault->trace);
    return (g_str_equal(error->kind, "UninitValue") &&
            error->remarks[0].stack.lines[0] == at.lines[0]) ||
           diagnostics_find(inquiry.workload->program->flow_diagnostics, "uninitialized$");
}

static Cause find_hidden_cause(const Trial *trial, int index) {
    const Fault *fault = trial_fault(trial), *survived = trial->run.cases[index].survived;
    Cause cause = find_stale_state(trial, index);
    if (!cause.kind) cause = find_size_read_unset(trial, index);
    bool is_wrong = trial->verdict == VERDICT_WRONG_ANSWER && !fault;
    bool is_reused_block =
        survived && (survived->kind == FAULT_SHARED || survived->place.region == REGION_STATIC);
    if (!cause.kind && is_wrong && is_reused_block) {
        cause = from_audit(trial, survived, index);
        cause.spoiled_answer = true;
    }
    if (!cause.kind && is_wrong) cause = find_wrong_size(trial, index);
    bool is_about_row = fault && fault->kind == FAULT_NOT_FILLED && fault->path.depth == 1;
    if (!cause.kind && (is_wrong || is_about_row)) cause = find_wrong_lengths(trial, index);
    return cause;
}

static void diagnose_failure(Inquiry inquiry) {
    const Trial *trial = inquiry.trial;
    int index = trial->next_case;
    const Fault *fault = trial_fault(trial);
    Cause cause = find_hidden_cause(trial, index);
    if (cause.kind) {
        add(inquiry, cause);
        return;
    }
    Cause symptom = from_symptom(trial, index);
    bool asks_valgrind = symptom.kind != CAUSE_RETURNED_LOCAL && may_come_from_garbage(fault);
    if (asks_valgrind) finish_memcheck(inquiry);
    const MemcheckError *error = asks_valgrind ? memcheck_error(inquiry.memcheck) : NULL;
    int error_case = inquiry.memcheck->run.current_case;
    bool is_cause =
        error && error_case <= index &&
        (trial->verdict == VERDICT_WRONG_ANSWER || is_garbage_cause(inquiry, fault, error));
    if (is_cause) add(inquiry, from_memcheck(inquiry));
    /* An error in an earlier case, or in a debug print, may not be what broke this one. */
    bool is_in_print =
        is_cause && matches("printf|put|write|itoa|^_IO_", error->remarks[0].stack.callee);
    if (!is_cause || error_case < index || is_in_print) add(inquiry, symptom);
}

static Failure diagnose_pass(Inquiry inquiry) {
    const Trial *trial = inquiry.trial;
    for (int i = 0; i < trial->next_case; i++) {
        if (!trial->run.cases[i].survived) continue;
        Cause cause = find_stale_state(trial, i);
        if (!cause.kind) {
            cause = from_audit(trial, trial->run.cases[i].survived, i);
            cause.was_survived = true;
        }
        add(inquiry, cause);
        return NULL;
    }
    if (!inquiry.memcheck->run.workload.cases) return NULL;
    finish_memcheck(inquiry);
    add(inquiry, from_memcheck(inquiry));
    if (inquiry.diagnosis->count > 0) return NULL;
    if (!memcheck_is_complete(inquiry.memcheck))
        return why_unfinished(inquiry, &inquiry.memcheck->run);
    if (inquiry.memcheck->report.leaks->len > 0)
        add(inquiry,
            find_leaks(trial, inquiry.memcheck, inquiry.patience_s, &inquiry.diagnosis->raw));
    else if (inquiry.memcheck->report.possible_leaks->len > 0)
        return settle_possible_leaks(inquiry);
    return NULL;
}

Failure diagnose(const Trial *trial, Memcheck *memcheck, Diagnosis *diagnosis) {
    *diagnosis = (Diagnosis){0};
    Inquiry inquiry = {trial, &trial->run.workload, memcheck, diagnosis,
                       PATIENCE_S + PATIENCE_PER_SECOND * trial->passing_s};
    progress_stage("Finding the cause");
    if (trial->verdict == VERDICT_ACCEPTED) return diagnose_pass(inquiry);
    inquiry.patience_s = BRIEF_PATIENCE_S + BRIEF_PATIENCE_PER_SECOND * trial->passing_s;
    diagnose_failure(inquiry);
    return NULL;
}
