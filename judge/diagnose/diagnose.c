#include "diagnose/diagnose.h"

#include "diagnose/causes.h"
#include "diagnose/explain.h"
#include "system/progress.h"

/* A pass waits for Valgrind as long as it may take. A failure is worth only a short wait. */
#define PATIENCE_S 30.0
#define PATIENCE_PER_SECOND 150
#define BRIEF_PATIENCE_S 0.4
#define BRIEF_PATIENCE_PER_SECOND 10

typedef struct {
    const Trial *trial;
    const Submission *submission;
    Memcheck *memcheck;
    Diagnosis *diagnosis;
    double patience_s;
} Inquiry;

static Finding in_case(Finding finding, int index) {
    finding.case_index = index;
    return finding;
}

static void add(Inquiry inquiry, Finding finding) {
    if (finding.kind && inquiry.diagnosis->count < MAX_FINDINGS)
        inquiry.diagnosis->findings[inquiry.diagnosis->count++] = finding;
}

static Finding from_audit(Inquiry inquiry, const Fault *fault, int index) {
    Evidence evidence = evidence_of(inquiry.submission, &inquiry.submission->sanitized, fault);
    evidence.traced = experiment_trace(inquiry.trial, index, fault);
    return in_case(explain_contract(&evidence), index);
}

/* The runner's audit, not the solution, met the unset value. */
static Finding from_unset_result(Inquiry inquiry, const MemcheckError *error, const Fault *fault,
                                 int index) {
    Evidence evidence = evidence_of(inquiry.submission, &inquiry.submission->plain, fault);
    Remark origin = memcheck_remark(error, "was created by");
    evidence.allocated = memcheck_remark(error, "a block of size").stack;
    evidence.traced = experiment_trace(inquiry.trial, index, NULL);
    bool is_unwritten_block =
        evidence.allocated.count > 0 &&
        (!origin.text || origin.stack.lines[0] == evidence.allocated.lines[0]);
    if (is_unwritten_block || fault->kind == FAULT_UNTERMINATED) return explain_contract(&evidence);
    const Problem *problem = &inquiry.submission->problem;
    bool is_size = fault->kind == FAULT_SIZE_UNSET;
    Finding finding = explain_uninitialized(
        inquiry.submission, error,
        is_size ? count_text(problem) : path_text(problem, fault->path, fault->shape));
    mark(&finding, is_size ? evidence.traced.size_stored : evidence.traced.returned,
         "hands it to the caller");
    return finding;
}

static Finding from_unset_out_parameter(Inquiry inquiry, const MemcheckError *error, int index) {
    TracedLines traced = experiment_trace(inquiry.trial, index, NULL);
    if (traced.size_read_unset || inquiry.submission->problem.signature.returned.depth < 2)
        return explain_size_read_unset(inquiry.submission, traced);
    const char *name = columns_name(inquiry.submission->problem.entry);
    Finding finding = {KIND_COLUMN_SIZES,
                       say("*%s is read before it is set, and it does not start as NULL.", name),
                       say("set *%s first, to NULL if you grow it with realloc.", name)};
    mark_stack(&finding, &error->remarks[0].stack, say("uses *%s", name));
    return finding;
}

/* Origins cost a second Valgrind, so they are tracked only now. */
static Finding from_uninitialized(Inquiry inquiry, int index) {
    Memcheck rerun;
    memcheck_start(&rerun, inquiry.submission, LANE_ORIGINS, (Experiment){0});
    memcheck_finish(&rerun, index, 3 * inquiry.patience_s);
    const Memcheck *best = is_uninitialized_use(memcheck_error(&rerun)) ? &rerun : inquiry.memcheck;
    const MemcheckError *error = memcheck_error(best);
    inquiry.diagnosis->raw = error->raw;
    Finding finding;
    if (best->run.fatal && g_str_equal(error->kind, "ClientCheck"))
        finding = from_unset_result(inquiry, error, best->run.fatal, index);
    else if (memcheck_remark(error, "created by a client request").text)
        finding = from_unset_out_parameter(inquiry, error, index);
    else finding = explain_uninitialized(inquiry.submission, error, NULL);
    memcheck_release(&rerun);
    return finding;
}

static Finding from_leaks(Inquiry inquiry) {
    Memcheck rerun;
    memcheck_start(&rerun, inquiry.submission, LANE_VALGRIND, (Experiment){.leak_each_case = true});
    memcheck_finish(&rerun, inquiry.trial->next_case, inquiry.patience_s);
    const Memcheck *best =
        rerun.report.finished && rerun.report.leaks->len > 0 ? &rerun : inquiry.memcheck;
    int index = best->run.current_case;
    /* With one return statement, its line is no news. */
    TracedLines traced =
        index > 0 ? experiment_trace(inquiry.trial, index, NULL) : (TracedLines){0};
    int early_return = traced.returned != traced.returned_before ? traced.returned : 0;
    RunPlan plan = experiment_plan(inquiry.trial, index);
    plan.send_blocks = true;
    Run pictured = {0};
    if (!early_return) run_to_end(&pictured, inquiry.submission, &plan);
    Finding finding = in_case(
        explain_leaks(inquiry.submission, best->report.leaks, &pictured, early_return), index);
    run_release(&pictured);
    inquiry.diagnosis->raw = "";
    for (guint i = 0; i < MIN(best->report.leaks->len, 10); i++)
        inquiry.diagnosis->raw = say("%s%s", inquiry.diagnosis->raw,
                                     g_array_index(best->report.leaks, MemcheckError, i).raw);
    memcheck_release(&rerun);
    return finding;
}

static Failure why_unfinished(Inquiry inquiry, const Run *run) {
    if (run->failure) return run->failure;
    const char *input =
        case_input_text(problem_case(&inquiry.submission->problem, run->current_case));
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
    memcheck_start(&rerun, inquiry.submission, LANE_VALGRIND, (Experiment){.runs_twice = true});
    memcheck_finish(&rerun, inquiry.trial->next_case, 2 * inquiry.patience_s);
    Failure failure = rerun.report.finished ? NULL : why_unfinished(inquiry, &rerun.run);
    if (!failure && block_count(rerun.report.leaks) + block_count(rerun.report.possible_leaks) >
                        block_count(suspects))
        add(inquiry, in_case(explain_leaks(inquiry.submission, suspects, NULL, 0),
                             inquiry.trial->next_case - 1));
    memcheck_release(&rerun);
    return failure;
}

/* What only Valgrind found, leaks aside. */
static Finding from_memcheck(Inquiry inquiry) {
    const Run *run = &inquiry.memcheck->run;
    const MemcheckError *error = memcheck_error(inquiry.memcheck);
    const Fault *fault = run->fatal;
    Finding finding = {0};
    if (is_uninitialized_use(error)) {
        finding = from_uninitialized(inquiry, run->current_case);
    } else if (error) {
        inquiry.diagnosis->raw = error->raw;
        finding = explain_memcheck_error(inquiry.submission, error);
    } else if (fault) {
        Evidence evidence = evidence_of(inquiry.submission, &inquiry.submission->plain, fault);
        finding =
            fault->kind == FAULT_FORKS ? explain_crash(&evidence) : explain_contract(&evidence);
    }
    bool got_away =
        inquiry.trial->verdict == VERDICT_ACCEPTED || run->current_case < inquiry.trial->next_case;
    if (finding.kind && got_away)
        add_sentence(&finding, "LeetCode's build gets this case right only by luck.");
    return in_case(finding, run->current_case);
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
static Finding from_symptom(Inquiry inquiry, int index) {
    const Trial *trial = inquiry.trial;
    const Fault *fault = trial_fault(trial);
    if (trial->verdict == VERDICT_WRONG_ANSWER) return explain_answer(trial);
    if (fault && fault->kind <= FAULT_HUGE_RESULT) return from_audit(inquiry, fault, index);
    Evidence evidence = evidence_of(inquiry.submission, &inquiry.submission->sanitized,
                                    fault ? fault : &(Fault){.kind = FAULT_STOPPED});
    if (g_str_equal(evidence.freed.callee, "realloc"))
        evidence.traced = experiment_trace(trial, index, NULL);
    if (fault && fault->kind == FAULT_ADDRESS) return explain_access(&evidence);
    if (is_limit(trial->verdict)) return explain_limit(trial, &evidence.at);
    return fault ? explain_crash(&evidence) : explain_silent_end(trial->run.task.status);
}

/* Whether an unset value could lead to this fault. If not, Valgrind has nothing to add. */
static bool may_come_from_garbage(const Fault *fault) {
    if (!fault) return true;
    if (fault->place.region == REGION_UNSET_COLUMNS || fault->place.owner >= OWNER_SIZE_SLOT)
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
    default: return fault->kind >= FAULT_ADDRESS;
    }
}

/* Valgrind does not see the bounds of local and global arrays, so what lies beyond them looks
 * unset to it. There its word counts only if the address itself was unset, or gcc agrees. */
static bool is_garbage_cause(Inquiry inquiry, const Fault *fault, const MemcheckError *error) {
    if (!is_uninitialized_use(error)) return false;
    bool is_unseen_overflow =
        fault && matches("stack-buffer|global-buffer|out-of-bounds|stack-use", fault->code);
    if (!is_unseen_overflow) return true;
    Stack at = object_stack(&inquiry.submission->sanitized, &fault->trace);
    return (g_str_equal(error->kind, "UninitValue") &&
            error->remarks[0].stack.lines[0] == at.lines[0]) ||
           diagnostics_find(inquiry.submission->flow_diagnostics, "uninitialized$");
}

static Finding find_hidden_cause(Inquiry inquiry, int index) {
    const Trial *trial = inquiry.trial;
    const Fault *fault = trial_fault(trial), *survived = trial->run.cases[index].survived;
    Finding finding = find_stale_state(trial, index);
    if (!finding.kind) finding = find_size_read_unset(trial, index);
    bool is_wrong = trial->verdict == VERDICT_WRONG_ANSWER;
    bool is_reused_block =
        survived && (survived->kind == FAULT_SHARED || survived->place.region == REGION_STATIC);
    if (!finding.kind && is_wrong && is_reused_block) {
        finding = from_audit(inquiry, survived, index);
        if (survived->kind == FAULT_SHARED)
            add_sentence(&finding, "Both show whatever was written there last.");
    }
    if (!finding.kind && is_wrong) finding = find_wrong_size(trial, index);
    bool is_about_row = fault && fault->kind == FAULT_NOT_FILLED && fault->path.depth == 1;
    if (!finding.kind && (is_wrong || is_about_row)) finding = find_wrong_lengths(trial, index);
    return in_case(finding, index);
}

static void diagnose_failure(Inquiry inquiry) {
    const Trial *trial = inquiry.trial;
    int index = trial->next_case;
    const Fault *fault = trial_fault(trial);
    Finding cause = find_hidden_cause(inquiry, index);
    if (cause.kind) {
        add(inquiry, cause);
        return;
    }
    Finding symptom = in_case(from_symptom(inquiry, index), index);
    bool asks_valgrind = symptom.kind != KIND_NOT_OWNED && may_come_from_garbage(fault);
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
        Finding stale = in_case(find_stale_state(trial, i), i);
        Finding finding = stale.kind ? stale : from_audit(inquiry, trial->run.cases[i].survived, i);
        if (!stale.kind)
            add_sentence(
                &finding,
                "How deep LeetCode frees a result is not known, so it may accept this or crash.");
        add(inquiry, finding);
        return NULL;
    }
    if (!inquiry.memcheck->run.submission) return NULL;
    finish_memcheck(inquiry);
    add(inquiry, from_memcheck(inquiry));
    if (inquiry.diagnosis->count > 0) return NULL;
    if (!memcheck_is_complete(inquiry.memcheck))
        return why_unfinished(inquiry, &inquiry.memcheck->run);
    if (inquiry.memcheck->report.leaks->len > 0) add(inquiry, from_leaks(inquiry));
    else if (inquiry.memcheck->report.possible_leaks->len > 0)
        return settle_possible_leaks(inquiry);
    return NULL;
}

Failure diagnose(const Trial *trial, Memcheck *memcheck, Diagnosis *diagnosis) {
    *diagnosis = (Diagnosis){0};
    Inquiry inquiry = {trial, trial->run.submission, memcheck, diagnosis,
                       PATIENCE_S + PATIENCE_PER_SECOND * trial->passing_s};
    progress_stage("Finding the cause");
    if (trial->verdict == VERDICT_ACCEPTED) return diagnose_pass(inquiry);
    inquiry.patience_s = BRIEF_PATIENCE_S + BRIEF_PATIENCE_PER_SECOND * trial->passing_s;
    diagnose_failure(inquiry);
    return NULL;
}
