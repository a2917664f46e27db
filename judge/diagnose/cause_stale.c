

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

Cause find_stale_state(const Trial *trial, int index) {
    if (index == trial->run.plan.first_case) return (Cause){0};
    Suspects suspects = {trial, experiment_plan(trial, index)};
    watch_globals(&suspects);
    if (suspects.plan.experiment.global_count == 0 || !experiment_passes_alone(trial, index))
        return (Cause){0};
    bool needs_one_case = reproduce(&suspects, index - 1);
    if (!(needs_one_case || reproduce(&suspects, trial->run.plan.first_case)) ||
        !find_culprits(&suspects))
        return (Cause){0};

    Cause cause =
        cause_in(CAUSE_STALE_STATE, &trial->run, index, &(Fault){.call = failing_call(trial)});
    StaleState *stale = &cause.stale;
    stale->after = needs_one_case ? case_at(trial->run.workload.cases, index - 1) : NULL;
    stale->cases_before = index - trial->run.plan.first_case;
    for (int i = 0; i < suspects.plan.experiment.global_count && stale->count < MAX_CULPRITS; i++) {
        if (!suspects.plan.experiment.globals[i].restore) continue;
        stale->variables[stale->count] = suspects.variables[i];
        stale->states[stale->count++] = suspects.states[i];
    }
    return stale->count > 0 ? cause : (Cause){0};
}
