#include "diagnose/shrink.h"

#include <math.h>
#include <string.h>

#include "diagnose/experiment.h"
#include "system/interrupt.h"
#include "system/progress.h"

#define SHRINKING_S 1.0
#define TIMING_S 0.5
/* Shorter times are mostly noise. */
#define LEAST_TIME_NS 50e3
#define LEAST_LONG_TIME_NS 2e6
#define CLEAREST_RATIO 10.0

static bool fails_alike(const Trial *a, const Trial *b) {
    const Fault *first = trial_fault(a), *second = trial_fault(b);
    if (a->verdict != b->verdict || !first != !second) return false;
    if (!first) return true;
    /* A stack runs out at any instruction of the recursion. */
    bool is_same_place = first->kind == FAULT_STACK_OVERFLOW ||
                         object_line(a->run.plan.object, first->trace.frames[0]) ==
                             object_line(b->run.plan.object, second->trace.frames[0]);
    return first->kind == second->kind && strcmp(first->code, second->code) == 0 && is_same_place;
}

/* Runs the cases in that range. Returns where the run stopped, and whether that was the same fault.
 */
static int try_cases(const Trial *original, const CaseSet *cases, int first, int last,
                     bool *is_alike) {
    Trial base = *original, rerun;
    base.run.workload.cases = cases;
    RunPlan plan = experiment_plan(&base, last);
    plan.first_case = first;
    experiment_run(&rerun, &base, &plan);
    *is_alike = fails_alike(original, &rerun);
    int stopped_at = rerun.next_case;
    trial_release(&rerun);
    return stopped_at;
}

static const Case *first_alike(const Trial *original, const CaseSet *candidates, gint64 deadline) {
    bool has_state = program_has_state(original->run.workload.program), is_alike = false;
    int last = case_set_size(candidates) - 1;
    for (int first = 0; first <= last && g_get_monotonic_time() < deadline;) {
        int failed = try_cases(original, candidates, first, last, &is_alike);
        if (is_alike && has_state && failed > first)
            try_cases(original, candidates, failed, failed, &is_alike);
        if (is_alike) return case_at(candidates, failed);
        first = failed + 1;
    }
    return NULL;
}

Failure shrink_failure(Lanes *lanes, const Generator *generator) {
    const Trial *trial = lanes_last_trial(lanes);
    const Workload *workload = &trial->run.workload;
    if (trial->verdict != VERDICT_WRONG_ANSWER && trial->verdict != VERDICT_RUNTIME_ERROR)
        return NULL;
    const Case *failing = case_at(workload->cases, trial->next_case);
    if (failing->origin != CASE_GENERATED) return NULL;
    if (program_has_state(workload->program) && experiment_passes_alone(trial, trial->next_case))
        return NULL;

    progress_stage("Shrinking the input");
    gint64 deadline = g_get_monotonic_time() + (gint64)(SHRINKING_S * G_USEC_PER_SEC);
    g_autoptr(Case) smallest = g_rc_box_acquire((Case *)failing);
    for (int skipped = 0; g_get_monotonic_time() < deadline && !interrupt_pending();) {
        g_auto(CaseSet) candidates = {0};
        if (!hidden_smaller(generator, smallest, &skipped, &candidates) ||
            case_set_finish(&candidates, workload->program->recipe.directory))
            break;
        const Case *smaller = first_alike(trial, &candidates, deadline);
        if (!smaller) continue;
        case_unref(smallest);
        smallest = g_rc_box_acquire((Case *)smaller);
        skipped = 0;
    }
    return smallest == failing ? NULL : lanes_run_shrunk(lanes, smallest);
}

static Growth growth_between(const Run *run, int small, int large) {
    const CaseSet *cases = run->workload.cases;
    return (Growth){(double)case_at(cases, large)->size / (double)case_at(cases, small)->size,
                    (double)run->cases[large].measures.call_ns /
                        (double)run->cases[small].measures.call_ns};
}

/* From the largest size that finished, back to the one nearest to a tenth of it. */
static Growth clearest_growth(const Run *run) {
    int large = run->current_case - !run->cases[run->current_case].finished;
    Growth best = {0};
    if (large < 1 || (double)run->cases[large].measures.call_ns < LEAST_LONG_TIME_NS) return best;
    for (int small = 0; small < large; small++) {
        if ((double)run->cases[small].measures.call_ns < LEAST_TIME_NS ||
            case_at(run->workload.cases, small)->size == 0)
            continue;
        Growth growth = growth_between(run, small, large);
        if (best.size == 0 ||
            fabs(log(growth.size / CLEAREST_RATIO)) < fabs(log(best.size / CLEAREST_RATIO)))
            best = growth;
    }
    return best;
}

Growth measure_growth(const Trial *trial, const Generator *generator) {
    Workload workload = trial->run.workload;
    const Case *slow = case_at(workload.cases, trial->next_case);
    g_auto(CaseSet) sizes = {0};
    if (slow->origin == CASE_GENERATED) hidden_scaled(generator, slow, &sizes);
    if (case_set_size(&sizes) == 0 || case_set_finish(&sizes, workload.program->recipe.directory))
        return (Growth){0};
    workload.cases = &sizes;
    RunPlan plan = trial_plan(&workload);
    plan.limits.cpu_s = plan.limits.wall_s = TIMING_S;
    Run run;
    run_to_end(&run, &workload, &plan);
    Growth growth = clearest_growth(&run);
    run_release(&run);
    return growth;
}
