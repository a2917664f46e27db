#include "diagnose/experiment.h"

#define LEAST_PATIENCE_S 0.4

RunPlan experiment_plan(const Trial *trial, int last_case) {
    RunPlan plan = run_plan(&trial->run.workload);
    plan.first_case = trial->run.plan.first_case;
    plan.last_case = last_case;
    plan.limits.cpu_s = MIN(plan.limits.cpu_s, LEAST_PATIENCE_S + 2 * trial->passing_s);
    plan.limits.wall_s = 2 * plan.limits.cpu_s;
    return plan;
}

void experiment_run(Trial *rerun, const Trial *trial, const RunPlan *plan) {
    trial_run(rerun, &trial->run.workload, plan);
}

bool experiment_passes(const Trial *trial, const RunPlan *plan) {
    Trial rerun;
    experiment_run(&rerun, trial, plan);
    bool passes = rerun.verdict == VERDICT_ACCEPTED && !rerun.run.cases[plan->last_case].survived;
    trial_release(&rerun);
    return passes;
}

bool experiment_passes_alone(const Trial *trial, int index) {
    RunPlan plan = experiment_plan(trial, index);
    plan.first_case = index;
    return experiment_passes(trial, &plan);
}

static bool is_same_fault(const Fault *a, const Fault *b) {
    return b && a->is_from_audit && a->kind == b->kind && a->path.root == b->path.root &&
           a->path.links == b->path.links && a->path.index[0] == b->path.index[0] &&
           a->path.index[1] == b->path.index[1];
}

int failing_call(const Trial *trial) {
    const Fault *fault = trial_fault(trial);
    if (trial->verdict != VERDICT_WRONG_ANSWER || fault) return fault ? fault->call : 0;
    const Interface *interface = trial->run.workload.interface;
    const Case *on = case_at(trial->run.workload.cases, trial->next_case);
    if (!case_expected(on)) return call_count(interface, case_input(on)) - 1;
    int call =
        first_differing_call(interface, case_input(on), trial->run.cases[trial->next_case].answer,
                             case_expected(on), interface->comparison.order);
    return MAX(call, 0);
}

/* A function that ends without `return` leaves the line of a helper's. */
static int return_line(const Run *run, int index, int call) {
    if (index < run->plan.first_case) return 0;
    const Workload *workload = &run->workload;
    const Function *called =
        call_at(workload->interface, case_input(case_at(workload->cases, index)), call)
            .method->function;
    int line = run->cases[index].provenance.return_line;
    return functions_at(workload->program->functions, line) == called && called->line ? line : 0;
}

Trial experiment_base(const Run *run) {
    return (Trial){.run.workload = run->workload};
}

/* Returns whether it could be built; then the caller releases both. */
static bool run_traced(const Trial *trial, RunPlan plan, Object *traced, Run *run) {
    if (!program_build(trial->run.workload.program, BUILD_TRACED, traced)) return false;
    plan.object = traced;
    plan.is_traced = true;
    run_to_end(run, &trial->run.workload, &plan);
    return true;
}

bool experiment_returns_at(const Trial *trial, int index, int line) {
    RunPlan plan = experiment_plan(trial, index);
    plan.experiment.watched_return = line;
    Object traced;
    Run run;
    if (!run_traced(trial, plan, &traced, &run)) return false;
    bool has_run = run.watched_return_ran;
    run_release(&run);
    object_release(&traced);
    return has_run;
}

TracedLines experiment_trace(const Trial *trial, int index, const Fault *fault) {
    RunPlan plan = experiment_plan(trial, index);
    plan.chosen_call = fault->call;
    Object traced;
    Run run;
    if (!run_traced(trial, plan, &traced, &run)) return (TracedLines){0};

    const CaseRun *result = &run.cases[index];
    const Provenance *provenance = &result->provenance;
    const Fault *twin = is_same_fault(fault, run.fatal) ? run.fatal : NULL;
    if (is_same_fault(fault, result->survived)) twin = result->survived;
    TracedLines lines = {.stored = twin ? object_line(&traced, twin->stored) : 0,
                         .earlier_stored = twin ? object_line(&traced, twin->earlier_stored) : 0,
                         .store_called = twin ? object_line(&traced, twin->store_called) : 0,
                         .regrown = object_line(&traced, run.regrown),
                         .emptied = object_line(&traced, result->emptied),
                         .size_stored = object_line(&traced, provenance->size_stored),
                         .size_read_unset = object_line(&traced, run.size_read_unset),
                         .columns_stored = object_line(&traced, provenance->columns_stored),
                         .length_stored = object_line(&traced, provenance->length_stored),
                         .returned = return_line(&run, index, fault->call),
                         .returned_before = return_line(&run, index - 1, fault->call)};
    run_release(&run);
    object_release(&traced);
    return lines;
}
