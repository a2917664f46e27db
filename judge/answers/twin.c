#include "answers/twin.h"

#include "run/run.h"
#include "system/files.h"
#include "system/progress.h"

/* Sanitized C takes about this many of its steps in the time of one of Python's. */
enum { STEPS_PER_PYTHON_STEP = 40, MOST_RESTARTS = 24 };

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

/* For the case in which the run ended. */
static Reply reply_to_the_last(const Run *run) {
    const Fault *fault = run->fatal;
    if (run->task.ending != ENDED_BY_ITSELF || (fault && fault->kind == FAULT_STEPS))
        return (Reply){OUTCOME_TOO_SLOW};
    if (!fault) return (Reply){OUTCOME_FAILED, .error = "it ends the process"};
    int line = object_stack(run->plan.object, &fault->trace).lines[0];
    const char *what = fault->is_from_audit ? "its result cannot be read" : "it crashes";
    if (*fault->code) what = printable(fault->code);
    if (fault->kind == FAULT_ASSERT) what = say("assert(%s) fails", printable(fault->text));
    return (Reply){fault->kind == FAULT_ASSERT ? OUTCOME_FORBIDDEN : OUTCOME_FAILED,
                   .error = line ? say("%s (line %d)", what, line) : what};
}

/* Runs from the case `*next` until one ends the process, and takes the steps that they used. */
static Failure solve_from(const Workload *workload, int *next, Steps *steps, Replies *replies) {
    RunPlan plan = run_plan(workload);
    plan.first_case = *next;
    plan.step_limit = steps->each;
    plan.enough = (Enough){.steps = steps->total,
                           .output = plan.limits.output / 2,
                           .resident = plan.limits.memory / 2};
    Run run;
    run_to_end(&run, workload, &plan);
    for (; !run.failure && *next < replies->count && run.cases[*next].finished; ++*next) {
        json_t *answer = json_incref((json_t *)run_answer(&run, *next));
        replies->to[*next] = answer ? (Reply){OUTCOME_ANSWERED, answer}
                                    : (Reply){OUTCOME_FAILED, .error = "it overwrites its answer"};
        steps->total -= run.cases[*next].measures.steps;
    }
    if (!run.failure && !run.ended && *next < replies->count) {
        replies->to[*next] = reply_to_the_last(&run);
        if (replies->to[(*next)++].outcome == OUTCOME_TOO_SLOW) steps->total -= steps->each;
        replies->was_hurried |= run.task.ending == ENDED_OVER_WALL;
    }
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
    steps = (Steps){steps.each * STEPS_PER_PYTHON_STEP, steps.total * STEPS_PER_PYTHON_STEP};
    int next = 0;
    for (int run = 0; !failure && next < replies->count && steps.total > 0 && run < MOST_RESTARTS;
         run++)
        failure = solve_from(&workload, &next, &steps, replies);
    /* The rest go the way of the last. */
    for (int i = next; !failure && i < replies->count; i++) {
        Reply last = replies->to[next - 1];
        replies->to[i] =
            last.error ? (Reply){OUTCOME_FAILED, .error = last.error} : (Reply){OUTCOME_TOO_SLOW};
    }
    return failure;
}

void twin_release(Twin *twin) {
    program_release(&twin->program);
}
