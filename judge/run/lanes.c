#include "run/lanes.h"

#include "system/cache.h"
#include "system/progress.h"

/* The repeats are left out once the examples take this long. */
#define SLOW_EXAMPLES_S 1.0

/* Valgrind's cost against the sanitized lane's, and for each byte of input. */
#define VALGRIND_FACTOR 20
#define VALGRIND_S_PER_BYTE 1e-7
/* A second round takes cases worth this much. If nothing is covered yet, one case may take more. */
#define SECOND_ROUND_S 0.15
#define ONLY_CASE_S 4.0
#define LEAST_GRACE_S 1.2

enum { SMALL_INPUT_BYTES = 4096 };
enum { SLOW_PROBE_NS = 2 * 1000 * 1000, SLOW_PROBE_FACTOR = 2 };

typedef struct {
    const Case *which;
    double cost_s;
} Estimate;

static bool is_small(const Case *each) {
    return each->origin == CASE_EXAMPLE || case_size(each) <= SMALL_INPUT_BYTES;
}

/* The examples, the first inputs, and the low rungs of the ladder. */
void lanes_start_valgrind(Lanes *lanes) {
    if (!lanes->uses_valgrind) return;
    Memcheck *first = &lanes->memchecks[0];
    for (Stage stage = STAGE_EXAMPLES; stage <= STAGE_FIRST; stage++) {
        const CaseSet *cases = &lanes->suite->stages[stage];
        for (int i = 0; i < case_set_size(cases); i++)
            if (case_at(cases, i)->origin != CASE_REPEATED && is_small(case_at(cases, i)))
                case_set_add(&first->cases, case_at(cases, i));
    }
    const CaseSet *ladder = &lanes->suite->stages[STAGE_LADDER];
    size_t reached = 0;
    for (int i = 0; i < case_set_size(ladder); i++) {
        const Case *rung = case_at(ladder, i);
        if (!is_small(rung) || 2 * case_size(rung) < 3 * reached) continue;
        reached = case_size(rung);
        case_set_add(&first->cases, rung);
    }
    memcheck_start(first, &lanes->workload, LANE_VALGRIND, MEMCHECK_BUDGET_S);
}

static void release_trials(Lanes *lanes) {
    while (lanes->trial_count > 0) trial_release(&lanes->trials[--lanes->trial_count]);
}

const Trial *lanes_trial_of(const Lanes *lanes, Stage stage) {
    for (int i = 0; i < lanes->trial_count; i++)
        if (lanes->trials[i].run.workload.cases == &lanes->suite->stages[stage])
            return &lanes->trials[i];
    return NULL;
}

/* The shape that took much longer on the ladder than those of the largest inputs, or 0. */
static int slowest_shape(const Trial *ladder) {
    int64_t usual_ns = 0, slowest_ns = 0;
    int shape = 0;
    for (int i = 0; ladder && i < ladder->next_case; i++) {
        int64_t tag = case_at(ladder->run.workload.cases, i)->tag,
                ns = ladder->run.cases[i].measures.call_ns;
        if (tag == USUAL_PROBE) usual_ns = MAX(usual_ns, ns);
        if (tag <= USUAL_PROBE || ns <= slowest_ns) continue;
        slowest_ns = ns;
        shape = (int)tag;
    }
    return slowest_ns > MAX(SLOW_PROBE_NS, SLOW_PROBE_FACTOR * usual_ns) ? shape : 0;
}

static RunPlan stage_plan(const Lanes *lanes, const Workload *workload) {
    RunPlan plan = run_plan(workload);
    plan.send_blocks = plan.keeps_answers = lanes->shows_answers;
    plan.finds_leaks = lanes->uses_valgrind;
    if (workload->cases->enough_s > 0)
        plan.enough = (Enough){.cpu_ns = (int64_t)(workload->cases->enough_s * 1e9),
                               .output = plan.limits.output / 3,
                               .resident = plan.limits.memory / 2};
    bool skips_repeats = lanes->trial_count > 0 && lanes->trials[0].passing_s > SLOW_EXAMPLES_S;
    while (skips_repeats && plan.first_case <= plan.last_case &&
           case_at(workload->cases, plan.first_case)->origin == CASE_REPEATED)
        plan.first_case++;
    return plan;
}

/* Which of several slow cases is running at the limit depends on the machine. The one that was
 * reported first is remembered, so that --debug and --print-input take the same. */
static void blame_the_same_case(Trial *trial) {
    const Workload *workload = &trial->run.workload;
    const char *inputs = workload->cases->inputs;
    const char *key =
        cache_key(say("%s%s", files_digest(&inputs, 1), workload->program->source.text->str));
    g_autoptr(GVariant) blamed = cache_find(key, G_VARIANT_TYPE_INT32);
    if (!blamed) {
        blamed = g_variant_ref_sink(g_variant_new_int32(trial->next_case));
        cache_store(key, blamed);
    }
    trial->next_case = g_variant_get_int32(blamed);
    trial->run.cases[trial->next_case].finished = false;
}

Failure lanes_run_trials(Lanes *lanes) {
    release_trials(lanes);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (stage == STAGE_SLOWEST)
            lanes->suite->slowest_shape = slowest_shape(lanes_trial_of(lanes, STAGE_LADDER));
        Failure failure = suite_fill(lanes->suite, stage);
        if (failure) return failure;
        Workload workload = lanes->workload;
        workload.cases = &lanes->suite->stages[stage];
        RunPlan plan = stage_plan(lanes, &workload);
        if (plan.first_case > plan.last_case) continue;
        progress_stage("Running the cases");
        Trial *trial = &lanes->trials[lanes->trial_count++];
        trial_run(trial, &workload, &plan);
        if (trial->verdict == VERDICT_TIME_LIMIT && stage == STAGE_LARGEST)
            blame_the_same_case(trial);
        if (trial->verdict != VERDICT_ACCEPTED) return trial->run.failure;
    }
    return NULL;
}

Failure lanes_run_shrunk(Lanes *lanes, const Case *smallest) {
    Workload workload = lanes->workload;
    workload.cases = &lanes->shrunk;
    case_set_add(&lanes->shrunk, smallest);
    Failure failure = case_set_finish(&lanes->shrunk, workload.program->recipe.directory);
    if (failure) return failure;
    RunPlan plan = run_plan(&workload);
    Trial *trial = &lanes->trials[lanes->trial_count++];
    trial_run(trial, &workload, &plan);
    /* A fault that comes and goes is reported as it was first seen. */
    if (!trial->verdict || trial->verdict == VERDICT_ACCEPTED)
        trial_release(&lanes->trials[--lanes->trial_count]);
    return NULL;
}

/* Valgrind rounds long double, lacks some instructions and has less memory, so a right solution
 * can die under it. The same build without Valgrind tells. */
static void excuse_own_failure(Memcheck *memcheck) {
    const MemcheckError *error = memcheck_error(memcheck);
    const Workload *workload = &memcheck->run.workload;
    if (!error || is_about_unset(error->kind)) return;
    bool computes_otherwise = matches("\\blong\\s+double\\b|\\b(sqrt|cbrt|pow|exp|log\\d*)l\\s*\\(",
                                      workload->program->source.code);
    if (memcheck_remark(error, "a block of size|\\boverlap\\b|\\bstack\\b").text &&
        !computes_otherwise)
        return;
    RunPlan plan = run_plan(workload);
    plan.object = &workload->program->plain;
    plan.last_case = memcheck->run.current_case;
    Run native;
    run_to_end(&native, workload, &plan);
    memcheck->is_excused = !native.fatal && (native.ended || native.task.ending != ENDED_BY_ITSELF);
    run_release(&native);
}

static void finish(Memcheck *memcheck, const Case *last) {
    progress_stage("Checking memory with Valgrind");
    memcheck_finish(memcheck, last);
    excuse_own_failure(memcheck);
    progress_stage("Finding the cause");
}

static int by_cost(const void *first, const void *second) {
    const Estimate *a = first, *b = second;
    return (a->cost_s > b->cost_s) - (a->cost_s < b->cost_s);
}

/* NULL unless the case has passed in the sanitized lane. */
static const CaseRun *passing_run(const Lanes *lanes, const Case *each) {
    static const Stage SHARED[] = {STAGE_EXAMPLES, STAGE_FIRST, STAGE_LADDER};
    for (size_t i = 0; i < G_N_ELEMENTS(SHARED); i++) {
        const Trial *trial = lanes_trial_of(lanes, SHARED[i]);
        int index = trial ? case_set_index(trial->run.workload.cases, each) : -1;
        if (index >= 0 && index < trial->next_case) return &trial->run.cases[index];
    }
    return NULL;
}

/* The cases that the first round left, cheapest first. The one that stopped it is tried
 * again only if nothing else can be. */
static GArray *estimate_the_rest(const Lanes *lanes) {
    const Memcheck *first = &lanes->memchecks[0];
    GArray *rest = g_array_new(false, false, sizeof(Estimate));
    Estimate stopper = {0};
    for (int i = memcheck_covered(first); i < case_set_size(&first->cases); i++) {
        const Case *each = case_at(&first->cases, i);
        const CaseRun *passed = passing_run(lanes, each);
        if (!passed) continue;
        Estimate estimate = {each, VALGRIND_FACTOR * (double)passed->measures.call_ns / 1e9 +
                                       VALGRIND_S_PER_BYTE * (double)case_size(each)};
        if (i == first->run.current_case) stopper = estimate;
        else g_array_append_val(rest, estimate);
    }
    g_array_sort(rest, by_cost);
    bool ran_out_of_time = first->run.task.ending == ENDED_OVER_CPU;
    bool may_be_cheapest = rest->len == 0 || g_array_index(rest, Estimate, 0).cost_s >
                                                 MAX(stopper.cost_s, SECOND_ROUND_S);
    if (stopper.which && ran_out_of_time && may_be_cheapest && memcheck_covered(first) == 0)
        g_array_prepend_val(rest, stopper);
    return rest;
}

static void run_second_round(Lanes *lanes) {
    Memcheck *second = &lanes->memchecks[1];
    g_autoptr(GArray) rest = estimate_the_rest(lanes);
    bool needs_one = memcheck_covered(&lanes->memchecks[0]) == 0;
    double total_s = 0;
    for (guint i = 0; i < rest->len; i++) {
        Estimate next = g_array_index(rest, Estimate, i);
        if (total_s + next.cost_s > (i == 0 && needs_one ? ONLY_CASE_S : SECOND_ROUND_S)) break;
        total_s += next.cost_s;
        case_set_add(&second->cases, next.which);
    }
    if (case_set_size(&second->cases) == 0) return;
    memcheck_start(second, &lanes->workload, LANE_VALGRIND,
                   needs_one ? LEAST_GRACE_S + 3 * total_s : MEMCHECK_BUDGET_S / 2);
    finish(second, NULL);
}

static bool has_news(const Memcheck *memcheck) {
    return memcheck_error(memcheck) || (memcheck->run.fatal && !memcheck->is_excused);
}

static Failure why_none_finished(const Memcheck *memcheck) {
    const Run *run = &memcheck->run;
    const char *reason = "it takes too long there";
    if (run->task.ending == ENDED_OVER_MEMORY)
        reason = say("it needs more than %s there", size_text(run->plan.limits.memory));
    if (run->task.ending == ENDED_BY_ITSELF || memcheck->is_excused)
        reason = "it stops there and nowhere else. Valgrind has less memory, a shorter long double "
                 "and no AVX-512";
    return say("the answers are right, but Valgrind could finish no case. On %s, %s. Add a smaller "
               "example, or skip "
               "Valgrind with --no-valgrind",
               case_input_text(case_at(&memcheck->cases, run->current_case)), reason);
}

Failure lanes_finish_valgrind(Lanes *lanes) {
    Memcheck *first = &lanes->memchecks[0], *second = &lanes->memchecks[1];
    if (!lanes->uses_valgrind) return NULL;
    finish(first, NULL);
    if (first->run.failure || has_news(first)) return first->run.failure;
    if (memcheck_covered(first) < case_set_size(&first->cases)) run_second_round(lanes);
    if (second->run.failure || has_news(second)) return second->run.failure;
    return lanes_valgrind_covered(lanes) > 0 ? NULL : why_none_finished(first);
}

Memcheck *lanes_valgrind_on(Lanes *lanes, const Case *failing) {
    Memcheck *memcheck = &lanes->memchecks[0];
    if (!lanes->uses_valgrind) return NULL;
    if (case_set_index(&memcheck->cases, failing) < 0) {
        if (!is_small(failing)) return NULL;
        memcheck_release(memcheck);
        case_set_add(&memcheck->cases, failing);
        memcheck_start(memcheck, &lanes->workload, LANE_VALGRIND, MEMCHECK_BUDGET_S);
    }
    finish(memcheck, failing);
    return memcheck;
}

int lanes_valgrind_covered(const Lanes *lanes) {
    int count = 0;
    for (const Memcheck *round = lanes->memchecks; round < lanes->memchecks + MEMCHECK_ROUNDS;
         round++)
        for (int i = 0; i < memcheck_covered(round); i++)
            count += passing_run(lanes, case_at(&round->cases, i)) != NULL;
    return count;
}

void lanes_release(Lanes *lanes) {
    for (int round = 0; round < MEMCHECK_ROUNDS; round++)
        memcheck_release(&lanes->memchecks[round]);
    release_trials(lanes);
    case_set_release(&lanes->shrunk);
}
