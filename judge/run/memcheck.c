#include "run/memcheck.h"

#include <stdio.h>

#include "system/files.h"

#define CHECK_PERIOD_S 0.02
#define GRACE_S 0.1

enum { EXTRA_WALL_S = 3, MEMORY_FACTOR = 6 };

void memcheck_start(Memcheck *memcheck, const Workload *workload, Lane lane, double budget_s) {
    Workload own = *workload;
    own.cases = &memcheck->cases;
    Failure failure = case_set_finish(&memcheck->cases, workload->program->recipe.directory);
    RunPlan plan = {.lane = lane,
                    .object = &workload->program->plain,
                    .last_case = case_set_size(own.cases) - 1,
                    .limits = {.cpu_s = budget_s,
                               .wall_s = budget_s + EXTRA_WALL_S,
                               .memory = own.cases->limits.memory * MEMORY_FACTOR}};
    if (failure) memcheck->run.failure = failure;
    else run_start(&memcheck->run, &own, &plan);
}

static const char *report_path(const Run *run) {
    return session_memcheck_path(run->workload.session, run->task.process);
}

static void read_report(Memcheck *memcheck) {
    memcheck_report_release(&memcheck->report);
    memcheck_report_read(&memcheck->report, report_path(&memcheck->run),
                         &memcheck->run.workload.program->source);
}

void memcheck_finish(Memcheck *memcheck, const Case *last) {
    Run *run = &memcheck->run;
    if (!run->workload.cases || memcheck->report.errors) return;
    int last_case = last ? case_set_index(&memcheck->cases, last) : run->plan.last_case;
    const char *path = NULL;
    int64_t size_read = 0;
    double deadline_s = G_MAXDOUBLE;
    while (!run_advance(run, CHECK_PERIOD_S) && run->current_case <= last_case &&
           task_age_s(&run->task) < deadline_s) {
        if (!path && run->task.process) path = report_path(run);
        if (!path || file_size(path) == size_read) continue;
        size_read = file_size(path);
        read_report(memcheck);
        /* After an error the solution may never return. */
        if (memcheck_error(memcheck))
            deadline_s = MIN(deadline_s, task_age_s(&run->task) + GRACE_S);
    }
    run_stop(run);
    read_report(memcheck);
}

void memcheck_release(Memcheck *memcheck) {
    if (memcheck->run.workload.cases) {
        run_stop(&memcheck->run);
        remove(report_path(&memcheck->run));
    }
    memcheck_report_release(&memcheck->report);
    run_release(&memcheck->run);
    case_set_release(&memcheck->cases);
    *memcheck = (Memcheck){0};
}

const MemcheckError *memcheck_error(const Memcheck *memcheck) {
    const GArray *errors = memcheck->report.errors;
    return errors && errors->len > 0 && !memcheck->is_excused
               ? &g_array_index(errors, MemcheckError, 0)
               : NULL;
}

int memcheck_covered(const Memcheck *memcheck) {
    const Run *run = &memcheck->run;
    if (!memcheck->report.finished || run->failure || run->task.status != 0) return 0;
    return run->current_case + run->cases[run->current_case].finished;
}
