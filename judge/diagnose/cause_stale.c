#include <inttypes.h>

#include "diagnose/causes.h"

typedef struct {
    const Trial *trial;
    RunPlan plan;
    Variable variables[MAX_GLOBALS];
    GlobalState states[MAX_GLOBALS];
} Suspects;

static void watch_globals(Suspects *suspects) {
    Experiment *experiment = &suspects->plan.experiment;
    g_autoptr(GArray) globals = object_globals(suspects->plan.object);
    for (guint i = 0; i < globals->len && experiment->global_count < MAX_GLOBALS; i++) {
        Variable global = g_array_index(globals, Variable, i);
        if (global.is_constant || global.size == 0 || !global.address) continue;
        suspects->variables[experiment->global_count] = global;
        experiment->globals[experiment->global_count++] =
            (WatchedGlobal){global.address, global.size, false};
    }
}

/* Returns whether the failure showed again, and notes what the globals held before it. */
static bool reproduce(Suspects *suspects, int first_case) {
    suspects->plan.first_case = first_case;
    Trial rerun;
    experiment_run(&rerun, suspects->trial, &suspects->plan);
    int last = suspects->plan.last_case;
    bool fails = rerun.verdict == VERDICT_ACCEPTED ? rerun.run.cases[last].survived != NULL
                                                   : rerun.verdict && rerun.next_case == last;
    for (int i = 0; i < MAX_GLOBALS; i++) suspects->states[i] = rerun.run.globals[i];
    trial_release(&rerun);
    return fails;
}

/* Leaves marked a smallest set of globals that mends the case when restored. */
static bool find_culprits(Suspects *suspects) {
    WatchedGlobal *globals = suspects->plan.experiment.globals;
    int count = suspects->plan.experiment.global_count;
    for (int i = 0; i < count; i++) globals[i].restore = suspects->states[i].changed;
    if (!experiment_passes(suspects->trial, &suspects->plan)) return false;
    for (bool shrank = true; shrank;) {
        shrank = false;
        for (int i = count - 1; i >= 0; i--) {
            if (!globals[i].restore) continue;
            globals[i].restore = false;
            globals[i].restore = !experiment_passes(suspects->trial, &suspects->plan);
            shrank |= !globals[i].restore;
        }
    }
    return true;
}

static int64_t signed_value(int64_t bytes, uint64_t size) {
    return size == sizeof(int) ? (int)bytes : size == sizeof(short) ? (short)bytes : bytes;
}

static const char *leftover_text(Variable variable, GlobalState state) {
    if (!variable.is_integer)
        return variable.is_pointer ? "keeps its old pointer" : "keeps its old contents";
    return say("is still %" PRId64 ", not %" PRId64, signed_value(state.current, variable.size),
               signed_value(state.initial, variable.size));
}

Finding find_stale_state(const Trial *trial, int index) {
    if (index == 0) return (Finding){0};
    Suspects suspects = {trial, experiment_plan(trial, index)};
    watch_globals(&suspects);
    if (suspects.plan.experiment.global_count == 0 || !experiment_passes_alone(trial, index))
        return (Finding){0};
    bool needs_one_case = reproduce(&suspects, index - 1);
    if (!(needs_one_case || reproduce(&suspects, 0)) || !find_culprits(&suspects))
        return (Finding){0};

    const Problem *problem = &trial->run.submission->problem;
    Finding finding = {KIND_STALE_STATE};
    const char *names = NULL, *facts = NULL;
    bool has_static_local = false;
    for (int i = 0; i < suspects.plan.experiment.global_count; i++) {
        if (!suspects.plan.experiment.globals[i].restore) continue;
        Variable variable = suspects.variables[i];
        const char *leftover = leftover_text(variable, suspects.states[i]);
        const char *fact =
            say("the %s %s %s", variable.function ? "static" : "global", variable.name, leftover);
        names = names ? say("%s and %s", names, variable.name) : variable.name;
        facts = facts ? say("%s, and %s", facts, fact) : fact;
        has_static_local |= variable.function != NULL;
        mark(&finding, variable.line, say("%s %s", variable.name, leftover));
    }
    if (!names) return (Finding){0};
    finding.message = say("This case passes alone and fails after %s. All cases share one process, "
                          "so when it begins %s. With that put back, it passes.",
                          needs_one_case ? case_input_text(problem_case(problem, index - 1))
                                         : say("the %d cases before it", index),
                          facts);
    finding.fix = has_static_local ? say("do not make %s static, or reset it on each call of %s.",
                                         names, problem->entry->name)
                                   : say("reset %s at the top of %s.", names, problem->entry->name);
    return finding;
}
