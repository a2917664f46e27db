#include "diagnose/shrink.h"

#include "compile/variables.h"
#include "diagnose/experiment.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/progress.h"

/* Shrinking is counted in work and not in time, so that it ends at the same input on any machine.
 * Only a solution that is slow to fail meets the last limit. */
enum { MOST_RUNS = 60, MOST_BYTES = 8 << 20 };
#define MOST_RUNNING_S 3.0

typedef struct {
    const Trial *original;
    int runs;
    size_t bytes;
    double running_s;
    Case *passing; /* the last input that passed, since the last that failed */
} Shrinker;

static bool can_go_on(const Shrinker *shrinker) {
    return shrinker->runs < MOST_RUNS && shrinker->bytes < MOST_BYTES &&
           shrinker->running_s < MOST_RUNNING_S && !interrupt_pending();
}

static bool fails_alike(const Trial *a, const Trial *b) {
    const Fault *first = trial_fault(a), *second = trial_fault(b);
    if (a->verdict != b->verdict || !first != !second) return false;
    if (!first) return true;
    /* A stack runs out at any instruction of the recursion. */
    bool is_same_place = first->kind == FAULT_STACK_OVERFLOW ||
                         object_line(a->run.plan.object, first->trace.frames[0]) ==
                             object_line(b->run.plan.object, second->trace.frames[0]);
    return first->kind == second->kind && first->check == second->check &&
           first->place.region == second->place.region && is_same_place;
}

/* Runs the cases in that range. Returns where the run stopped, and whether that was the same fault.
 */
static int try_cases(Shrinker *shrinker, const CaseSet *cases, int first, int last,
                     bool *is_alike) {
    Trial base = *shrinker->original, rerun;
    base.run.workload.cases = cases;
    RunPlan plan = experiment_plan(&base, last);
    plan.first_case = first;
    experiment_run(&rerun, &base, &plan);
    *is_alike = fails_alike(shrinker->original, &rerun);
    shrinker->runs++;
    shrinker->running_s += rerun.run.task.cpu_s;
    int stopped_at = rerun.next_case;
    if (stopped_at > first && rerun.run.cases[stopped_at - 1].was_compared) {
        g_clear_pointer(&shrinker->passing, case_unref);
        shrinker->passing = g_rc_box_acquire((Case *)case_at(cases, stopped_at - 1));
    }
    trial_release(&rerun);
    return stopped_at;
}

static const Case *first_alike(Shrinker *shrinker, const CaseSet *candidates) {
    bool has_state = object_has_state(&shrinker->original->run.workload.program->plain),
         is_alike = false;
    int last = case_set_size(candidates) - 1;
    for (int first = 0; first <= last && can_go_on(shrinker);) {
        int failed = try_cases(shrinker, candidates, first, last, &is_alike);
        if (is_alike && has_state && failed > first)
            try_cases(shrinker, candidates, failed, failed, &is_alike);
        if (is_alike) return case_at(candidates, failed);
        first = failed + 1;
    }
    return NULL;
}

Failure shrink_failure(Lanes *lanes) {
    const Trial *trial = lanes_last_trial(lanes);
    const Workload *workload = &trial->run.workload;
    if (trial->verdict != VERDICT_WRONG_ANSWER && trial->verdict != VERDICT_RUNTIME_ERROR)
        return NULL;
    const Case *failing = case_at(workload->cases, trial->next_case);
    if (failing->origin != CASE_GENERATED) return NULL;
    if (object_has_state(&workload->program->plain) &&
        experiment_passes_alone(trial, trial->next_case))
        return NULL;

    progress_stage("Shrinking the input");
    Shrinker shrinker = {trial};
    g_autoptr(Case) smallest = g_rc_box_acquire((Case *)failing);
    for (int skipped = 0; can_go_on(&shrinker);) {
        g_auto(CaseSet) candidates = {0};
        if (!hidden_smaller(&lanes->suite->hidden, smallest, &skipped, &candidates) ||
            case_set_finish(&candidates, workload->program->recipe.directory))
            break;
        shrinker.bytes += 2 * case_size(smallest) + (size_t)file_size(candidates.inputs);
        shrinker.runs += case_set_size(&candidates) == 0;
        const Case *smaller = first_alike(&shrinker, &candidates);
        if (!smaller) continue;
        case_unref(smallest);
        smallest = g_rc_box_acquire((Case *)smaller);
        skipped = 0;
        g_clear_pointer(&shrinker.passing, case_unref);
    }
    if (shrinker.passing) lanes->passing_input = case_input_text(shrinker.passing);
    g_clear_pointer(&shrinker.passing, case_unref);
    return smallest == failing ? NULL : lanes_run_shrunk(lanes, smallest);
}
