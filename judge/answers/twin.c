#include "answers/twin.h"

#include "compile/variables.h"
#include "run/run.h"
#include "system/files.h"
#include "system/progress.h"

/* Sanitized C takes about this many of its steps in the time of one of Python's. */
enum { STEPS_PER_PYTHON_STEP = 40, MOST_RESTARTS = 48 };
static const double LEAST_PATIENCE_S = 0.4, SECONDS_PER_STEP = 5e-9;

static Failure why_not_built(const Program *program) {
    const char *path = printable(program->source.path);
    for (guint i = 0; i < program->diagnostics->len; i++) {
        const Diagnostic *each = &g_array_index(program->diagnostics, Diagnostic, i);
        if (each->is_error)
            return say("it does not compile: %s:%d: %s", path, each->line, each->message);
    }
    return "it does not compile";
}

static Failure take_function(Twin *twin, const Function **function) {
    const Function *own = functions_find(twin->program.functions, (*function)->name);
    if (!own) return say("it does not define %s", (*function)->name);
    if (!g_str_equal(unnamed_prototype_text(own), unnamed_prototype_text(*function)))
        return say("line %d has another prototype than the solution: %s", own->line,
                   prototype_text(own));
    *function = own;
    return program_keep(&twin->program, own);
}

Failure twin_init(Twin *twin, const char *path, const Interface *interface, Session *session,
                  const char *directory) {
    *twin = (Twin){.session = session, .interface = *interface};
    Program *program = &twin->program;
    Recipe recipe = {
        .directory = fresh_path(directory), .skips_extra_checks = true, .counts_steps = true};
    Failure failure = make_folder(recipe.directory);
    if (!failure) failure = program_init(program, path, recipe, false);
    if (!failure) failure = program_finish_plain(program);
    if (!failure && program->failed_build) return why_not_built(program);
    for (int i = 0; !failure && i < interface->method_count; i++)
        failure = take_function(twin, &twin->interface.methods[i].function);
    if (!failure && interface->partner) failure = take_function(twin, &twin->interface.partner);
    if (!failure) failure = program_finish_sanitized(program);
    return !failure && program->failed_build ? why_not_built(program) : failure;
}

/* For a case that did not finish. */
static Reply reply_to_fault(const Run *run, const Fault *fault) {
    if (fault && fault->kind == FAULT_STEPS) return (Reply){OUTCOME_TOO_SLOW};
    if (!fault) return (Reply){OUTCOME_FAILED, .error = "it ends the process"};
    int line = object_stack(run->plan.object, &fault->trace).lines[0];
    const char *what = fault->is_from_audit ? "its result cannot be read" : "it crashes";
    if (*fault->code) what = printable(fault->code);
    if (fault->kind == FAULT_ASSERT) what = say("assert(%s) fails", printable(fault->text));
    return (Reply){fault->kind == FAULT_ASSERT ? OUTCOME_FORBIDDEN : OUTCOME_FAILED,
                   .error = line ? say("%s (line %d)", what, line) : what};
}

static Reply reply_to(Run *run, int index) {
    if (run->cases[index].finished) {
        json_t *answer = json_incref((json_t *)run_answer(run, index));
        return answer ? (Reply){OUTCOME_ANSWERED, answer}
                      : (Reply){OUTCOME_FAILED, .error = "it overwrites its answer"};
    }
    if (index < run->current_case || run->ended)
        return reply_to_fault(run, run->cases[index].survived);
    return run->task.ending == ENDED_BY_ITSELF ? reply_to_fault(run, run->fatal)
                                               : (Reply){OUTCOME_TOO_SLOW};
}

typedef struct {
    int next_case, restarts;
    Steps steps;
} Left;

/* Runs until a case ends the process, and takes from what is left. */
static Failure solve_more(const Workload *workload, Left *left, Replies *replies) {
    RunPlan plan = run_plan(workload);
    plan.first_case = left->next_case;
    plan.step_limit = left->steps.each;
    /* A call that is cut off may leave globals half changed, so then only a new process can go on.
     */
    plan.skips_failures = !object_has_state(plan.object);
    /* An empty loop takes no steps, and nor does a call to the library. */
    plan.limits.cpu_s =
        LEAST_PATIENCE_S + SECONDS_PER_STEP * (double)(left->steps.total + left->steps.each);
    plan.limits.wall_s += 2 * plan.limits.cpu_s;
    plan.enough = (Enough){.steps = left->steps.total,
                           .output = plan.limits.output / 2,
                           .resident = plan.limits.memory / 2};
    Run run;
    run_to_end(&run, workload, &plan);
    for (int i = plan.first_case; !run.failure && i <= run.current_case; i++) {
        replies->to[i] = reply_to(&run, i);
        left->steps.total -= replies->to[i].outcome == OUTCOME_TOO_SLOW
                                 ? plan.step_limit
                                 : run.cases[i].measures.steps;
    }
    left->next_case = run.current_case + 1;
    left->restarts = run.task.ending == ENDED_OVER_CPU ? 0 : left->restarts - 1;
    replies->was_hurried |= run.task.ending == ENDED_OVER_WALL;
    Failure failure = run.failure;
    run_release(&run);
    return failure;
}

Failure twin_solve(Twin *twin, const CaseSet *cases, Steps steps, Replies *replies) {
    progress_stage("Asking the C reference");
    g_auto(CaseSet) questions = {0};
    for (int i = 0; i < case_set_size(cases); i++) case_set_add(&questions, case_at(cases, i));
    Failure failure = case_set_finish(&questions, twin->program.recipe.directory);
    Workload workload = {twin->session, &twin->program, &twin->interface, &questions};
    Left left = {0,
                 MOST_RESTARTS,
                 {steps.each * STEPS_PER_PYTHON_STEP, steps.total * STEPS_PER_PYTHON_STEP}};
    while (!failure && left.next_case < replies->count && left.steps.total > 0 && left.restarts > 0)
        failure = solve_more(&workload, &left, replies);
    for (int i = left.next_case; i < replies->count; i++) replies->to[i].outcome = OUTCOME_UNTRIED;
    return failure;
}

void twin_release(Twin *twin) {
    program_release(&twin->program);
}
