#include "run/memcheck.h"

#include <stdio.h>

#include "system/files.h"

#define CHECK_PERIOD_S 0.02
#define GRACE_S 0.1

/* Valgrind is tens of times slower. These are backstops: callers bring their own patience. */
enum { TIME_FACTOR = 200, MEMORY_FACTOR = 6 };

void memcheck_start(Memcheck *memcheck, const Workload *workload, Lane lane,
                    Experiment experiment) {
    Limits limits = workload->cases->limits;
    RunPlan plan = {
        lane,
        &workload->program->plain,
        0,
        case_set_size(workload->cases) - 1,
        {limits.cpu_s * TIME_FACTOR, limits.cpu_s * TIME_FACTOR, limits.memory * MEMORY_FACTOR, 0},
        .experiment = experiment};
    *memcheck = (Memcheck){0};
    run_start(&memcheck->run, workload, &plan);
}

static const char *report_path(const Run *run) {
    return session_memcheck_path(run->workload.session, run->task.process);
}

static void read_report(Memcheck *memcheck) {
    memcheck_report_release(&memcheck->report);
    memcheck_report_read(&memcheck->report, report_path(&memcheck->run),
                         &memcheck->run.workload.program->source);
}

void memcheck_finish(Memcheck *memcheck, int last_case, double patience_s) {
    Run *run = &memcheck->run;
    if (!run->workload.cases) return;
    const char *path = NULL;
    int64_t size_read = 0;
    double deadline_s = patience_s;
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
    if (!memcheck->run.workload.cases) return;
    run_stop(&memcheck->run);
    remove(report_path(&memcheck->run));
    memcheck_report_release(&memcheck->report);
    run_release(&memcheck->run);
}

const MemcheckError *memcheck_error(const Memcheck *memcheck) {
    const GArray *errors = memcheck->report.errors;
    return errors && errors->len > 0 ? &g_array_index(errors, MemcheckError, 0) : NULL;
}

bool memcheck_is_complete(const Memcheck *memcheck) {
    return memcheck->run.ended && memcheck->report.finished && task_succeeded(&memcheck->run.task);
}
