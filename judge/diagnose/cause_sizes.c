#include "diagnose/causes.h"
#include "diagnose/explain.h"

static bool ends_alike(const Trial *a, const Trial *b) {
    const Fault *first = trial_fault(a), *second = trial_fault(b);
    if (a->verdict != b->verdict || a->next_case != b->next_case || !first != !second) return false;
    if (!first || first->kind == FAULT_STOPPED) return true;
    return first->kind == second->kind && first->trace.frames[0] == second->trace.frames[0] &&
           first->place.offset == second->place.offset;
}

Finding find_size_read_unset(const Trial *trial, int index) {
    const Submission *submission = trial->run.submission;
    const Fault *fault = trial_fault(trial);
    /* These runs are slow to repeat, and a wild count does not end in them. */
    bool is_unrelated =
        trial->verdict == VERDICT_MEMORY_LIMIT || trial->run.task.ending == ENDED_OVER_WALL ||
        (fault && (fault->kind == FAULT_SIZE_UNSET || fault->kind == FAULT_STACK_OVERFLOW));
    if (submission->problem.signature.returned.depth == 0 || is_unrelated) return (Finding){0};
    RunPlan plan = experiment_plan(trial, index);
    plan.experiment.zero_size = true;
    Trial rerun;
    experiment_run(&rerun, trial, &plan);
    bool matters = !ends_alike(trial, &rerun);
    trial_release(&rerun);
    TracedLines traced = matters ? experiment_trace(trial, index, NULL) : (TracedLines){0};
    return traced.size_read_unset ? explain_size_read_unset(submission, traced) : (Finding){0};
}

/* The length that all rows have, or 0 if they differ. */
static int common_length(const json_t *rows) {
    size_t length = json_array_size(json_array_get(rows, 0));
    for (size_t i = 1; i < json_array_size(rows); i++)
        if (json_array_size(json_array_get(rows, i)) != length) return 0;
    return (int)length;
}

/* The count stayed 0, and gcc saw a `*pointer++` whose value nothing uses. */
static Finding find_moved_pointer(const Submission *submission) {
    const Diagnostic *warning = diagnostics_find(submission->diagnostics, "^unused-value$");
    const char *name = warning ? capture("\\*\\s*(\\w+)\\s*\\+\\+",
                                         source_line(&submission->source, warning->line), 1)
                               : NULL;
    const Parameter *parameter =
        name ? function_parameter(functions_at(submission->functions, warning->line), name) : NULL;
    if (!parameter || !g_str_equal(type_text(parameter->type), "int*")) return (Finding){0};
    Finding finding = {KIND_RETURN_SIZE,
                       say("%s came back as 0. *%s++ moves the pointer, and leaves the number that "
                           "it points to as it was.",
                           count_text(&submission->problem), name),
                       say("write (*%s)++, with the brackets.", name)};
    mark(&finding, warning->line, "counts nothing");
    return finding;
}

Finding find_wrong_size(const Trial *trial, int index) {
    const Problem *problem = &trial->run.submission->problem;
    const json_t *answer = trial->run.cases[index].answer,
                 *expected = problem_case(problem, index)->expected;
    size_t size = json_array_size(expected);
    if (problem->signature.returned.depth == 0 || !answer || size <= json_array_size(answer))
        return (Finding){0};
    Finding moved =
        json_array_size(answer) == 0 ? find_moved_pointer(trial->run.submission) : (Finding){0};
    if (moved.kind) return moved;
    RunPlan plan = experiment_plan(trial, index);
    plan.experiment.size = (int)size;
    plan.experiment.lengths = common_length(expected);
    if (!experiment_passes(trial, &plan)) return (Finding){0};
    const char *count = count_text(problem);
    Finding finding = {KIND_RETURN_SIZE,
                       say("%s is %zu, but the result holds %s: exactly the right ones.", count,
                           json_array_size(answer), counted((int64_t)size, "item")),
                       say("set %s to the number of items you stored.", count)};
    mark(&finding, experiment_trace(trial, index, NULL).size_stored, say("sets %s", count));
    return finding;
}

static const char *wrong_length_text(const Trial *trial, const Trial *mended, int index) {
    const Problem *problem = &trial->run.submission->problem;
    const json_t *given = trial->run.cases[index].answer, *right = mended->run.cases[index].answer;
    const Fault *fault = trial_fault(trial);
    int row = fault ? fault->path.index[0] : 0;
    while (!fault && row + 1 < (int)json_array_size(given) &&
           json_equal(json_array_get(given, row), json_array_get(right, row)))
        row++;
    long claimed = fault ? fault->claimed : (long)json_array_size(json_array_get(given, row));
    return say("%s is %ld, but result[%d] holds %s.", length_text(problem, row), claimed, row,
               counted((int64_t)json_array_size(json_array_get(right, row)), "item"));
}

Finding find_wrong_lengths(const Trial *trial, int index) {
    const Problem *problem = &trial->run.submission->problem;
    const int guesses[] = {common_length(problem_case(problem, index)->expected),
                           LENGTHS_FROM_BLOCKS};
    const char *message = NULL;
    for (size_t i = 0;
         problem->signature.returned.depth == 2 && !message && i < G_N_ELEMENTS(guesses); i++) {
        if (guesses[i] == LENGTHS_AS_RETURNED) continue;
        RunPlan plan = experiment_plan(trial, index);
        plan.experiment.lengths = guesses[i];
        plan.keeps_answers = true;
        Trial rerun;
        experiment_run(&rerun, trial, &plan);
        if (rerun.verdict == VERDICT_ACCEPTED) message = wrong_length_text(trial, &rerun, index);
        trial_release(&rerun);
    }
    if (!message) return (Finding){0};
    Finding finding = {
        KIND_COLUMN_SIZES,
        say("%s With each row read at its real length, the answer is right.", message),
        say("set (*%s)[i] to the number of items in result[i].", columns_name(problem->entry))};
    TracedLines traced = experiment_trace(trial, index, NULL);
    mark(&finding, traced.length_stored, "sets the column sizes");
    mark(&finding, traced.columns_stored, say("sets *%s", columns_name(problem->entry)));
    return finding;
}
