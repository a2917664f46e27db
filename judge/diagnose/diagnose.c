#include "diagnose/diagnose.h"

#include "diagnose/causes.h"
#include "diagnose/shrink.h"

#include "system/machine.h"
#include "system/progress.h"

Cause cause_in(CauseKind kind, const Run *run, int index, const Fault *fault) {
    return (Cause){.kind = kind,
                   .cases = run->workload.cases,
                   .case_index = index,
                   .evidence =
                       evidence_of(run, index, fault ? fault : &(Fault){.kind = FAULT_STOPPED})};
}

static void add(Diagnosis *diagnosis, Cause cause) {
    if (cause.kind && diagnosis->count < MAX_CAUSES) diagnosis->causes[diagnosis->count++] = cause;
}

static Cause from_audit(const Trial *trial, const Fault *fault, int index) {
    Cause cause = cause_in(CAUSE_BROKEN_CONTRACT, &trial->run, index, fault);
    cause.evidence.traced = experiment_trace(trial, index, fault);
    return cause;
}

static bool is_limit(Verdict verdict) {
    return verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
           verdict == VERDICT_OUTPUT_LIMIT;
}

/* The failure as the LeetCode-like run showed it. */
static Cause from_symptom(const Trial *trial, int index) {
    const Fault *fault = trial_fault(trial);
    if (fault && fault->is_from_audit)
        return find_returned_local(trial, from_audit(trial, fault, index));
    if (trial->verdict == VERDICT_WRONG_ANSWER && !fault)
        return cause_in(CAUSE_WRONG_ANSWER, &trial->run, index,
                        &(Fault){.call = failing_call(trial)});
    Cause cause = cause_in(fault ? CAUSE_CRASH : CAUSE_SILENT_END, &trial->run, index, fault);
    if (g_str_equal(cause.evidence.freed.callee, "realloc"))
        cause.evidence.traced = experiment_trace(trial, index, fault);
    if (fault && fault->kind == FAULT_ADDRESS) cause.kind = CAUSE_BAD_ACCESS;
    if (is_limit(trial->verdict) && cause.kind != CAUSE_BAD_ACCESS) cause.kind = CAUSE_LIMIT;
    if (cause.kind == CAUSE_LIMIT && mentions(cause.evidence.program->source.code, "realloc"))
        cause.evidence.traced = experiment_trace(trial, index, &cause.evidence.fault);
    return cause.kind == CAUSE_CRASH ? find_returned_local(trial, cause) : cause;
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
    case FAULT_NOT_COPIED:
    case FAULT_OVERLAP:
    case FAULT_FORKS:
    case FAULT_STACK_OVERFLOW: return false;
    default: return !fault->is_from_audit;
    }
}

/* Valgrind does not see the bounds of local and global arrays, so what lies beyond them looks
 * unset to it. There its word counts only if the address itself was unset, or if gcc warns about
 * the line on which Valgrind saw the value used. */
static bool is_garbage_cause(const Evidence *symptom, const MemcheckError *error) {
    if (!is_uninitialized_use(error)) return false;
    Check check = symptom->fault.check;
    if (check != CHECK_FIXED_ARRAY && check != CHECK_INDEX && check != CHECK_AFTER_SCOPE &&
        check != CHECK_AFTER_RETURN)
        return true;
    int used_at = error->remarks[0].stack.lines[0];
    if (error->kind == ERROR_UNSET_ADDRESS && used_at == symptom->at.lines[0]) return true;
    const GArray *warnings = symptom->program->flow_diagnostics;
    for (guint i = 0; i < warnings->len; i++) {
        const Diagnostic *warning = &g_array_index(warnings, Diagnostic, i);
        const char *name = capture("'\\W*(\\w+)", warning->message, 1);
        bool names_it = name && mentions(source_code(&symptom->program->source, used_at), name);
        if (g_str_has_suffix(warning->option, "uninitialized") &&
            (warning->line == used_at || names_it))
            return true;
    }
    return false;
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

static void diagnose_failure(Lanes *lanes, Diagnosis *diagnosis) {
    const Trial *trial = lanes_last_trial(lanes);
    add(diagnosis, find_hidden_cause(trial, trial->next_case));
    if (diagnosis->count > 0) return;
    Cause symptom = from_symptom(trial, trial->next_case);
    bool asks_valgrind =
        symptom.kind != CAUSE_RETURNED_LOCAL && may_come_from_garbage(trial_fault(trial));
    const Memcheck *memcheck = asks_valgrind ? lanes_valgrind_on(lanes, symptom.evidence.on) : NULL;
    const MemcheckError *error = memcheck ? memcheck_error(memcheck) : NULL;
    int distance =
        error ? case_set_index(&memcheck->cases, symptom.evidence.on) - memcheck->run.current_case
              : -1;
    bool is_cause = distance >= 0 && (trial->verdict == VERDICT_WRONG_ANSWER ||
                                      is_garbage_cause(&symptom.evidence, error));
    if (is_cause) {
        add(diagnosis, find_memcheck_error(memcheck, &diagnosis->raw));
        diagnosis->causes[0].passed_by_luck = distance > 0;
    }
    /* An error in an earlier case, or in a debug print, may not be what broke this one. */
    if (!is_cause || distance > 0 ||
        matches("printf|put|write|itoa|^_IO_", error->remarks[0].stack.callee))
        add(diagnosis, symptom);
}

/* A result that was readable and right, but that the caller could not free. */
static Cause find_survived_fault(const Trial *trial) {
    for (int i = 0; i < trial->next_case; i++) {
        if (!trial->run.cases[i].survived) continue;
        Cause cause = find_stale_state(trial, i);
        if (cause.kind) return cause;
        cause = from_audit(trial, trial->run.cases[i].survived, i);
        cause.was_survived = true;
        return cause;
    }
    return (Cause){0};
}

static void diagnose_pass(Lanes *lanes, Diagnosis *diagnosis) {
    for (int i = 0; i < lanes->trial_count && diagnosis->count == 0; i++)
        add(diagnosis, find_survived_fault(&lanes->trials[i]));
    if (diagnosis->count > 0 || !lanes->uses_valgrind) return;
    Failure failure = lanes_finish_valgrind(lanes);
    for (int round = 0; round < MEMCHECK_ROUNDS && diagnosis->count == 0; round++) {
        if (lanes->memchecks[round].is_excused) continue;
        Cause cause = find_memcheck_error(&lanes->memchecks[round], &diagnosis->raw);
        cause.passed_by_luck = true;
        add(diagnosis, cause);
    }
    if (diagnosis->count == 0) add(diagnosis, find_leaks(lanes, &diagnosis->raw));
    if (diagnosis->count == 0) diagnosis->unchecked = failure;
}

Failure diagnose(Lanes *lanes, Diagnosis *diagnosis) {
    *diagnosis = (Diagnosis){0};
    progress_stage("Finding the cause");
    const Trial *trial = lanes_last_trial(lanes);
    if (trial->verdict == VERDICT_ACCEPTED) {
        diagnose_pass(lanes, diagnosis);
        if (!lanes->shows_answers) diagnosis->slowness = find_slowness(lanes);
        return NULL;
    }
    const Fault *fault = trial_fault(trial);
    Failure failure =
        fault && fault->kind == FAULT_STACK_OVERFLOW ? machine_lacks_stack(STACK_BYTES) : NULL;
    if (!failure) failure = shrink_failure(lanes);
    if (failure) return failure;
    diagnose_failure(lanes, diagnosis);
    Cause *last = &diagnosis->causes[diagnosis->count - 1];
    if (last->kind == CAUSE_LIMIT)
        last->growth = trial->verdict == VERDICT_TIME_LIMIT
                           ? measure_growth(lanes, last->evidence.on)
                           : (Growth){0};
    Trial *shrunk = &lanes->trials[lanes->trial_count - 1];
    if (last->kind == CAUSE_WRONG_ANSWER)
        shrunk->explanation =
            script_explain(reference_hooks(lanes->workload.reference), last->evidence.on,
                           run_answer(&shrunk->run, last->case_index));
    return NULL;
}

/* The old way to end a struct with an array of any length. */
static bool is_open_ended_array(const Fault *fault) {
    return matches("for type '[^[']*\\[[01]\\]", fault->text);
}

Cause find_extra_fault(const Trial *trial) {
    const Fault *fault = trial_fault(trial);
    if (!fault || (fault->kind != FAULT_OVERLAP && fault->check != CHECK_FLOAT_CAST &&
                   fault->check != CHECK_INDEX && fault->check != CHECK_MEMCPY_OVERLAP))
        return (Cause){0};
    Cause cause = cause_in(fault->kind == FAULT_ADDRESS ? CAUSE_BAD_ACCESS : CAUSE_CRASH,
                           &trial->run, trial->next_case, fault);
    cause.is_beyond_leetcode = true;
    /* Of all arrays, only a struct's last is checked here and not there. */
    const char *code = source_code(&cause.evidence.program->source, cause.evidence.at.lines[0]);
    bool may_be_member = is_open_ended_array(fault) || !matches("\\[", code) ||
                         matches("(->|\\.)\\s*\\w+\\s*\\[", code);
    return may_be_member || fault->check != CHECK_INDEX ? cause : (Cause){0};
}

bool extra_fault_stands(const Cause *extra, const Lanes *lanes) {
    const Trial *last = lanes_last_trial(lanes);
    bool spoils_answer = last->verdict == VERDICT_WRONG_ANSWER &&
                         case_at(last->run.workload.cases, last->next_case) == extra->evidence.on;
    return extra->kind && (last->verdict == VERDICT_ACCEPTED || spoils_answer) &&
           !is_open_ended_array(&extra->evidence.fault);
}
