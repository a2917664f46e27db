#include "diagnose/experiment.h"

#define LEAST_PATIENCE_S 0.4

RunPlan experiment_plan(const Trial *trial, int last_case) {
    RunPlan plan = trial_plan(trial->run.submission);
    plan.last_case = last_case;
    plan.limits.cpu_s = MIN(plan.limits.cpu_s, LEAST_PATIENCE_S + 2 * trial->passing_s);
    plan.limits.wall_s = 2 * plan.limits.cpu_s;
    return plan;
}

void experiment_run(Trial *rerun, const Trial *trial, const RunPlan *plan) {
    bool has_no_check = trial->verdict == VERDICT_WRONG_ANSWER && !trial->review.has_check;
    trial_run(rerun, trial->run.submission, plan, has_no_check);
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
    return a && b && a->kind == b->kind && a->path.root == b->path.root &&
           a->path.links == b->path.links && a->path.index[0] == b->path.index[0] &&
           a->path.index[1] == b->path.index[1];
}

static int return_line(const Run *run, int index) {
    bool is_known = index >= 0 && run->submission->problem.entry->line;
    return is_known ? run->cases[index].measures.provenance.return_line : 0;
}

TracedLines experiment_trace(const Trial *trial, int index, const Fault *fault) {
    const Submission *submission = trial->run.submission;
    Object traced;
    if (!submission_build(submission, BUILD_TRACED, &traced)) return (TracedLines){0};
    RunPlan plan = experiment_plan(trial, index);
    plan.object = &traced;
    Run run;
    run_to_end(&run, submission, &plan);

    const CaseRun *result = &run.cases[index];
    const Provenance *provenance = &result->measures.provenance;
    const Fault *twin = is_same_fault(fault, result->survived) ? result->survived
                        : is_same_fault(fault, run.fatal)      ? run.fatal
                                                               : NULL;
    TracedLines lines = {.stored = twin ? object_line(&traced, twin->stored) : 0,
                         .earlier_stored = twin ? object_line(&traced, twin->earlier_stored) : 0,
                         .store_called = twin ? object_line(&traced, twin->store_called) : 0,
                         .emptied = object_line(&traced, result->emptied),
                         .size_stored = object_line(&traced, provenance->size_stored),
                         .size_read_unset = object_line(&traced, run.size_read_unset),
                         .columns_stored = object_line(&traced, provenance->columns_stored),
                         .length_stored = object_line(&traced, provenance->length_stored),
                         .returned = return_line(&run, index),
                         .returned_before = return_line(&run, index - 1)};
    run_release(&run);
    object_release(&traced);
    return lines;
}
