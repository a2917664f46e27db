/* Reruns that confirm a cause. They happen only after a failure, and each is kept short. */
#ifndef CJUDGE_DIAGNOSE_EXPERIMENT_H
#define CJUDGE_DIAGNOSE_EXPERIMENT_H

#include "diagnose/evidence.h"
#include "run/trial.h"

/* The same cases up to `last_case`, with little more time than they took in the trial. */
RunPlan experiment_plan(const Trial *trial, int last_case);
/* The caller releases `rerun`. */
void experiment_run(Trial *rerun, const Trial *trial, const RunPlan *plan);
bool experiment_passes(const Trial *trial, const RunPlan *plan);
bool experiment_passes_alone(const Trial *trial, int index);
/* Reruns the cases up to `index` in the traced build, for the lines behind the fault and its call.
 */
TracedLines experiment_trace(const Trial *trial, int index, const Fault *fault);
/* Whether the return statement on that line runs in that case. */
bool experiment_returns_at(const Trial *trial, int index, int line);
/* Stands for a trial of the cases of a run under Valgrind, to base experiments on. */
Trial experiment_base(const Run *run);
/* The call of the failing case in which the trial went wrong. */
int failing_call(const Trial *trial);

#endif
