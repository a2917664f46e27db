#include <stdlib.h>

#include "diagnose/causes.h"

static int by_importance(const void *first, const void *second) {
    const LeakSite *a = first, *b = second;
    if (a->is_direct != b->is_direct) return b->is_direct - a->is_direct;
    if (a->bytes != b->bytes) return a->bytes < b->bytes ? 1 : -1;
    return a->stack.lines[0] - b->stack.lines[0];
}

static void add_site(Leaks *leaks, LeakSite more) {
    int at = 0;
    while (at < leaks->count && leaks->sites[at].stack.lines[0] != more.stack.lines[0]) at++;
    if (at == MAX_LEAK_SITES) return;
    LeakSite *site = &leaks->sites[at];
    if (at == leaks->count || (more.is_direct && !site->is_direct)) site->stack = more.stack;
    leaks->count = MAX(leaks->count, at + 1);
    site->is_direct |= more.is_direct;
    site->bytes += more.bytes;
    site->blocks += more.blocks;
}

Cause cause_of_leaks(const Trial *trial, int index, const GArray *leaks) {
    Cause cause = cause_in(CAUSE_LEAK, &trial->run, index, NULL);
    cause.leaks = (Leaks){0};
    for (guint i = 0; i < leaks->len; i++) {
        const MemcheckError *leak = &g_array_index(leaks, MemcheckError, i);
        /* A direct leak's total includes the indirect ones, which have records of their own. */
        int64_t indirect = memcheck_number("([\\d,]+) indirect\\)", leak->remarks[0].text);
        add_site(
            &cause.leaks,
            (LeakSite){.stack = without_allocators(cause.evidence.program, leak->remarks[0].stack),
                       .bytes = leak->leaked_bytes - indirect,
                       .blocks = leak->leaked_blocks,
                       .is_direct = g_str_equal(leak->kind, "Leak_DefinitelyLost")});
    }
    qsort(cause.leaks.sites, cause.leaks.count, sizeof(LeakSite), by_importance);
    return cause;
}

/* Looks for a returned block that was allocated just where the lost ones were. */
static void find_returned_twin(const Trial *trial, int index, Leaks *leaks) {
    const Stack *lost = &leaks->sites[0].stack;
    RunPlan plan = experiment_plan(trial, index);
    plan.send_blocks = true;
    Run run;
    run_to_end(&run, &trial->run.workload, &plan);
    for (guint i = 0; !leaks->has_twin && i < run.blocks->len; i++) {
        const PicturedBlock *block = &g_array_index(run.blocks, PicturedBlock, i);
        Stack own = without_allocators(run.workload.program,
                                       object_stack(plan.object, &block->place.allocated));
        leaks->has_twin =
            own.count > 0 && own.lines[0] == lost->lines[0] && own.lines[1] == lost->lines[1];
        leaks->twin = block->path;
    }
    run_release(&run);
}

Cause find_leaks(const Trial *trial, const Memcheck *memcheck, double patience_s,
                 const char **raw) {
    Memcheck rerun;
    memcheck_start(&rerun, &memcheck->run.workload, LANE_VALGRIND,
                   (Experiment){.leak_each_case = true});
    memcheck_finish(&rerun, trial->next_case, patience_s);
    const Memcheck *best = rerun.report.finished && rerun.report.leaks->len > 0 ? &rerun : memcheck;
    int index = best->run.current_case;
    Cause cause = cause_of_leaks(trial, index, best->report.leaks);
    /* With one return statement, its line is no news. */
    TracedLines traced =
        index > 0 ? experiment_trace(trial, index, &cause.evidence.fault) : (TracedLines){0};
    if (traced.returned != traced.returned_before) cause.leaks.early_return = traced.returned;
    if (!cause.leaks.early_return) find_returned_twin(trial, index, &cause.leaks);
    *raw = "";
    for (guint i = 0; i < MIN(best->report.leaks->len, 10); i++)
        *raw = say("%s%s", *raw, g_array_index(best->report.leaks, MemcheckError, i).raw);
    memcheck_release(&rerun);
    return cause;
}
