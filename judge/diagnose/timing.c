#include "diagnose/timing.h"

#include <math.h>

/* One input that takes this long may be too slow. docs/verdicts.md has the method. */
#define SLOW_S 0.1
/* Any solution takes about this long over each value, with the sanitizers. */
#define ALLOWED_S_PER_VALUE 5e-7
/* A solution that takes about as long on any input has only a fixed cost. */
#define FIXED_COST_FACTOR 8
#define SLOW_AT_ANY_SIZE_S 1.0

#define TIMING_S 0.4
#define SAMPLING_S 0.02
/* Shorter times are mostly noise. */
#define LEAST_TIME_NS 50e3
#define LEAST_LONG_TIME_NS 2e6
#define CLEAREST_RATIO 10.0

enum { SAMPLES = 3 };

static Growth growth_between(const Run *run, int small, int large) {
    const CaseSet *cases = run->workload.cases;
    return (Growth){(double)case_at(cases, large)->tag / (double)case_at(cases, small)->tag,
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
            case_at(run->workload.cases, small)->tag == 0)
            continue;
        Growth growth = growth_between(run, small, large);
        if (best.size == 0 ||
            fabs(log(growth.size / CLEAREST_RATIO)) < fabs(log(best.size / CLEAREST_RATIO)))
            best = growth;
    }
    return best;
}

/* Returns whether the cases could be run; then the caller releases the run. */
static bool run_for(const Lanes *lanes, CaseSet *cases, double seconds, Run *run) {
    Workload workload = lanes->workload;
    workload.cases = cases;
    if (case_set_size(cases) == 0 || case_set_finish(cases, workload.program->recipe.directory))
        return false;
    RunPlan plan = run_plan(&workload);
    plan.limits.cpu_s = plan.limits.wall_s = seconds;
    run_to_end(run, &workload, &plan);
    return true;
}

Growth measure_growth(const Lanes *lanes, const Case *slow) {
    g_auto(CaseSet) sizes = {0};
    if (slow->origin == CASE_GENERATED) hidden_scaled(&lanes->suite->hidden, slow, &sizes);
    Run run;
    if (!run_for(lanes, &sizes, TIMING_S, &run)) return (Growth){0};
    Growth growth = clearest_growth(&run);
    run_release(&run);
    return growth;
}

/* Stops the case a few times. The middle one of the lines that were running is in the hot loop. */
static int hot_line(const Lanes *lanes, const Case *slow) {
    int lines[SAMPLES] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        g_auto(CaseSet) alone = {0};
        case_set_add(&alone, slow);
        Run run;
        if (!run_for(lanes, &alone, SAMPLING_S * (i + 2), &run)) return 0;
        if (run.fatal) lines[i] = object_stack(run.plan.object, &run.fatal->trace).lines[0];
        run_release(&run);
    }
    return CLAMP(lines[0], MIN(lines[1], lines[2]), MAX(lines[1], lines[2]));
}

Slowness find_slowness(const Lanes *lanes) {
    Slowness slowest = {0};
    double quickest_s = G_MAXDOUBLE, most_excess_s = 0;
    for (const Trial *trial = lanes->trials; trial <= lanes_last_trial(lanes); trial++) {
        for (int i = trial->run.plan.first_case; i < trial->next_case; i++) {
            double seconds = (double)trial->run.cases[i].measures.call_ns / 1e9;
            if (trial == lanes->trials) quickest_s = MIN(quickest_s, seconds);
            const Case *each = case_at(trial->run.workload.cases, i);
            double excess_s = seconds - ALLOWED_S_PER_VALUE * (double)each->value_count;
            if (excess_s <= most_excess_s) continue;
            most_excess_s = excess_s;
            slowest = (Slowness){each, seconds};
        }
    }
    if (!slowest.on ||
        most_excess_s < CLAMP(FIXED_COST_FACTOR * quickest_s, SLOW_S, SLOW_AT_ANY_SIZE_S))
        return (Slowness){0};
    slowest.growth = measure_growth(lanes, slowest.on);
    slowest.hot_line = hot_line(lanes, slowest.on);
    return slowest;
}
