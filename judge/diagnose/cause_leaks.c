#include <stdlib.h>

#include "diagnose/causes.h"

enum { MAX_RAW_LEAKS = 10 };

static int by_importance(const void *first, const void *second) {
    const LeakSite *a = first, *b = second;
    if (!a->holder != !b->holder) return a->holder ? 1 : -1;
    if (a->bytes != b->bytes) return a->bytes < b->bytes ? 1 : -1;
    return a->stack.lines[0] - b->stack.lines[0];
}

static void add_site(Leaks *leaks, LeakSite more) {
    int at = 0;
    while (at < leaks->count && leaks->sites[at].stack.lines[0] != more.stack.lines[0]) at++;
    if (at == MAX_LEAK_SITES) return;
    LeakSite *site = &leaks->sites[at];
    if (at == leaks->count) site->stack = more.stack;
    leaks->count = MAX(leaks->count, at + 1);
    if (more.holder) site->holder = more.holder;
    site->bytes += more.bytes;
    site->blocks += more.blocks;
}

static Cause from_lost_blocks(const Run *run) {
    Cause cause =
        cause_in(CAUSE_LEAK, run, g_array_index(run->lost, LostBlocks, 0).case_index, NULL);
    cause.leaks = (Leaks){0};
    for (guint i = 0; i < run->lost->len; i++) {
        const LostBlocks *lost = &g_array_index(run->lost, LostBlocks, i);
        add_site(&cause.leaks, (LeakSite){.stack = without_allocators(
                                              run->workload.program,
                                              object_stack(run->plan.object, &lost->allocated)),
                                          .bytes = lost->bytes,
                                          .blocks = lost->blocks,
                                          .holder = object_line(run->plan.object, lost->holder)});
    }
    return cause;
}

static Cause from_valgrind(const Memcheck *memcheck) {
    Cause cause = cause_in(CAUSE_LEAK, &memcheck->run, memcheck->run.current_case, NULL);
    cause.leaks = (Leaks){0};
    for (guint i = 0; i < memcheck->report.leaks->len; i++) {
        const MemcheckError *leak = &g_array_index(memcheck->report.leaks, MemcheckError, i);
        /* A direct leak's total includes the indirect ones, which have records of their own. */
        int64_t indirect = memcheck_number("([\\d,]+) indirect\\)", leak->remarks[0].text);
        add_site(&cause.leaks, (LeakSite){.stack = without_allocators(cause.evidence.program,
                                                                      leak->remarks[0].stack),
                                          .bytes = leak->leaked_bytes - indirect,
                                          .blocks = leak->leaked_blocks});
    }
    return cause;
}

/* The -O0 build keeps every allocation, and without Valgrind it is quick. CAUSE_NONE if it loses
 * nothing, and `*is_sure` unless it was cut short. */
static Cause lost_without_optimisation(const Trial *base, int last_case, bool *is_sure) {
    RunPlan plan = experiment_plan(base, last_case);
    plan.object = &base->run.workload.program->plain;
    plan.finds_leaks = true;
    Run run;
    run_to_end(&run, &base->run.workload, &plan);
    Cause cause = run.lost->len > 0 ? from_lost_blocks(&run) : (Cause){0};
    *is_sure = run.ended;
    run_release(&run);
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

/* `seen` is the leak as a lane saw it, or CAUSE_NONE if the lane only had a doubt. */
static Cause examine(const Trial *base, int last_case, Cause seen) {
    bool is_sure = false;
    Cause cause = lost_without_optimisation(base, last_case, &is_sure);
    if (cause.kind && cause.case_index < last_case)
        cause.leaks.was_overwritten =
            !lost_without_optimisation(base, cause.case_index, &is_sure).kind && is_sure;
    if (!cause.kind) cause = seen;
    if (!cause.kind) return cause;
    qsort(cause.leaks.sites, cause.leaks.count, sizeof(LeakSite), by_importance);
    if (cause.leaks.was_overwritten || interface_is_class(cause.evidence.interface)) return cause;

    /* With one return statement, its line is no news. */
    int index = cause.case_index;
    TracedLines traced =
        index > 0 ? experiment_trace(base, index, &cause.evidence.fault) : (TracedLines){0};
    if (traced.returned != traced.returned_before) cause.leaks.early_return = traced.returned;
    if (!cause.leaks.early_return) find_returned_twin(base, index, &cause.leaks);
    return cause;
}

static Cause find_in_memcheck(const Memcheck *memcheck, const char **raw) {
    const MemcheckReport *report = &memcheck->report;
    int covered = memcheck_covered(memcheck);
    if (covered == 0 || (report->leaks->len == 0 && !report->has_possible_leak)) return (Cause){0};
    /* A block of a case that was cut short may only look lost. */
    bool is_certain = report->leaks->len > 0 && memcheck->run.ended;
    Trial base = experiment_base(&memcheck->run);
    Cause cause = examine(&base, covered - 1, is_certain ? from_valgrind(memcheck) : (Cause){0});
    for (guint i = 0; cause.kind && i < MIN(report->leaks->len, MAX_RAW_LEAKS); i++)
        *raw = say("%s%s", *raw ? *raw : "", g_array_index(report->leaks, MemcheckError, i).raw);
    return cause;
}

Cause find_leaks(const Lanes *lanes, const char **raw) {
    Cause cause = {0};
    for (int round = 0; !cause.kind && round < MEMCHECK_ROUNDS; round++)
        cause = find_in_memcheck(&lanes->memchecks[round], raw);
    for (const Trial *trial = lanes->trials; !cause.kind && trial <= lanes_last_trial(lanes);
         trial++)
        if (trial->run.lost->len > 0)
            cause = examine(trial, trial->next_case - 1, from_lost_blocks(&trial->run));
    return cause;
}
