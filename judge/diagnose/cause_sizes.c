#include "diagnose/causes.h"

enum { MOST_OTHER_EXAMPLES = 4 };

static bool ends_alike(const Trial *a, const Trial *b) {
    const Fault *first = trial_fault(a), *second = trial_fault(b);
    if (a->verdict != b->verdict || a->next_case != b->next_case || !first != !second) return false;
    if (!first || first->kind == FAULT_STOPPED) return true;
    return first->kind == second->kind && first->trace.frames[0] == second->trace.frames[0] &&
           first->place.offset == second->place.offset;
}

Cause find_size_read_unset(const Trial *trial, int index) {
    Cause cause =
        cause_in(CAUSE_SIZE_READ_UNSET, &trial->run, index, &(Fault){.call = failing_call(trial)});
    const Fault *fault = trial_fault(trial);
    /* These runs are slow to repeat, and a wild count does not end in them. */
    bool is_unrelated =
        trial->verdict == VERDICT_MEMORY_LIMIT || trial->run.task.ending == ENDED_OVER_WALL ||
        (fault && (fault->kind == FAULT_SIZE_UNSET || fault->kind == FAULT_STACK_OVERFLOW));
    if (!cause.evidence.method->size_name || is_unrelated) return (Cause){0};
    RunPlan plan = experiment_plan(trial, index);
    plan.experiment.zero_size = true;
    Trial rerun;
    experiment_run(&rerun, trial, &plan);
    bool matters = !ends_alike(trial, &rerun);
    trial_release(&rerun);
    if (matters) cause.evidence.traced = experiment_trace(trial, index, &cause.evidence.fault);
    return cause.evidence.traced.size_read_unset ? cause : (Cause){0};
}

/* The length that all rows have, or 0 if they differ. */
static int common_length(const json_t *rows) {
    size_t length = json_array_size(json_array_get(rows, 0));
    for (size_t i = 1; i < json_array_size(rows); i++)
        if (json_array_size(json_array_get(rows, i)) != length) return 0;
    return (int)length;
}

/* The count stayed 0, and gcc saw a `*pointer++` whose value nothing uses. */
static Cause find_moved_pointer(const Trial *trial, int index) {
    const Program *program = trial->run.workload.program;
    const Diagnostic *warning = diagnostics_find(program->diagnostics, "^unused-value$");
    if (!warning) return (Cause){0};
    const char *name =
        capture("\\*\\s*(\\w+)\\s*\\+\\+", source_code(&program->source, warning->line), 1);
    const Parameter *parameter =
        name ? function_parameter(functions_at(program->functions, warning->line), name) : NULL;
    if (!parameter || !g_str_equal(type_text(parameter->type), "int*")) return (Cause){0};
    Cause cause = cause_in(CAUSE_MOVED_POINTER, &trial->run, index, NULL);
    cause.slip = (Slip){.line = warning->line, .name = name};
    return evidence_reaches(&cause.evidence, warning->line) ? cause : (Cause){0};
}

/* The experiments change how every call of a case is read, so a class is not tried. */
static int returned_depth(const Trial *trial) {
    return interface_entry(trial->run.workload.interface)->signature.returned.depth;
}

static Cause miscounted(CauseKind kind, const Trial *trial, int index, Miscount miscount) {
    Cause cause = cause_in(kind, &trial->run, index, NULL);
    cause.miscount = miscount;
    cause.evidence.traced = experiment_trace(trial, index, &cause.evidence.fault);
    return cause;
}

/* A count that is right on other examples is short here for another reason, and it is luck that the
 * slots past it fit. */
static bool counts_right_elsewhere(const Trial *trial, int index) {
    const CaseSet *cases = trial->run.workload.cases;
    if (case_at(cases, index)->origin != CASE_EXAMPLE) return true;
    for (int i = 0; i < MIN(case_set_size(cases), MOST_OTHER_EXAMPLES); i++)
        if (i != index && json_array_size(case_expected(case_at(cases, i))) > 1 &&
            experiment_passes_alone(trial, i))
            return true;
    return false;
}

/* Whether the count comes from a variable that also goes down, as the top of a stack does. */
static bool counts_down(const Evidence *evidence) {
    const Source *source = &evidence->program->source;
    const char *name =
        capture("=\\s*(\\w+)\\s*[;+]", source_code(source, evidence->traced.size_stored), 1);
    return matches(
        say("--[\\s(*]*%1$s\\b|\\b%1$s\\)?\\s*(--|-=)", name ? name : evidence->method->size_name),
        source->code);
}

Cause find_wrong_size(const Trial *trial, int index) {
    const json_t *expected = case_expected(case_at(trial->run.workload.cases, index));
    Miscount count = {.given = (int64_t)json_array_size(trial->run.cases[index].answer),
                      .right = (int64_t)json_array_size(expected)};
    if (returned_depth(trial) == 0 || count.right <= count.given) return (Cause){0};
    Cause moved = count.given == 0 ? find_moved_pointer(trial, index) : (Cause){0};
    if (moved.kind || counts_right_elsewhere(trial, index)) return moved;
    RunPlan plan = experiment_plan(trial, index);
    plan.experiment.size = (int)count.right;
    plan.experiment.lengths = common_length(expected);
    if (!experiment_passes(trial, &plan)) return (Cause){0};
    Cause cause = miscounted(CAUSE_WRONG_SIZE, trial, index, count);
    return counts_down(&cause.evidence) ? (Cause){0} : cause;
}

static Miscount first_wrong_length(const Trial *trial, const Trial *mended, int index) {
    const json_t *given = trial->run.cases[index].answer, *right = mended->run.cases[index].answer;
    const Fault *fault = trial_fault(trial);
    int row = fault ? fault->path.index[0] : 0;
    while (!fault && row + 1 < (int)json_array_size(given) &&
           json_equal(json_array_get(given, row), json_array_get(right, row)))
        row++;
    return (Miscount){.row = row,
                      .given = fault ? fault->claimed
                                     : (int64_t)json_array_size(json_array_get(given, row)),
                      .right = (int64_t)json_array_size(json_array_get(right, row))};
}

Cause find_wrong_lengths(const Trial *trial, int index) {
    const json_t *expected = case_expected(case_at(trial->run.workload.cases, index));
    const int guesses[] = {common_length(expected), LENGTHS_FROM_BLOCKS};
    Cause cause = {0};
    for (size_t i = 0;
         expected && returned_depth(trial) == 2 && !cause.kind && i < G_N_ELEMENTS(guesses); i++) {
        if (guesses[i] == LENGTHS_AS_RETURNED) continue;
        RunPlan plan = experiment_plan(trial, index);
        plan.experiment.lengths = guesses[i];
        plan.keeps_answers = true;
        Trial rerun;
        experiment_run(&rerun, trial, &plan);
        if (rerun.verdict == VERDICT_ACCEPTED)
            cause = miscounted(CAUSE_WRONG_LENGTHS, trial, index,
                               first_wrong_length(trial, &rerun, index));
        trial_release(&rerun);
    }
    return cause;
}
