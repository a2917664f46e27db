#include "diagnose/causes.h"

enum { ORIGINS_FACTOR = 3 };

bool is_uninitialized_use(const MemcheckError *error) {
    return error && error->remark_count > 0 && matches("(?i)uninitialised", error->remarks[0].text);
}

static Cause from_error(CauseKind kind, const Memcheck *memcheck, const Fault *fault) {
    const Run *run = &memcheck->run;
    Cause cause =
        cause_in(kind, run, run->current_case, fault ? fault : &(Fault){.call = run->bad_call});
    cause.error = *memcheck_error(memcheck);
    if (!fault) cause.evidence.at = cause.error.remarks[0].stack;
    return cause;
}

/* Memcheck's account of a bad access, in the form that ASan's takes. */
static Cause from_bad_access(const Memcheck *memcheck) {
    Cause cause = from_error(CAUSE_BAD_ACCESS, memcheck, NULL);
    const MemcheckError *error = &cause.error;
    Fault *fault = &cause.evidence.fault;
    fault->kind = FAULT_ADDRESS;
    fault->is_write = error->kind == ERROR_WRITE;
    fault->access_size = memcheck_number("of size (\\d+)", error->remarks[0].text);
    fault->place.region = REGION_WILD;
    if (error->kind == ERROR_FREE) fault->check = CHECK_BAD_FREE;
    Remark address = memcheck_remark(error, "a block of size");
    if (!address.text) return cause;

    fault->place.region = REGION_HEAP;
    fault->place.size = memcheck_number("block of size ([\\d,]+)", address.text);
    fault->place.offset = memcheck_number("is ([\\d,]+) bytes", address.text);
    if (matches(" before ", address.text)) fault->place.offset *= -1;
    if (matches(" after ", address.text)) fault->place.offset += fault->place.size;
    cause.evidence.allocated = address.stack;
    if (matches("free'd", address.text)) {
        fault->place.region = REGION_FREED;
        cause.evidence.freed = address.stack;
        cause.evidence.allocated = memcheck_remark(error, "was alloc'd").stack;
    }
    return cause;
}

/* The runner's audit, not the solution, met the unset value. */
static Cause from_unset_result(const Memcheck *memcheck) {
    Cause cause = from_error(CAUSE_UNSET_RESULT, memcheck, memcheck->run.fatal);
    Evidence *evidence = &cause.evidence;
    Remark origin = memcheck_remark(&cause.error, "was created by");
    evidence->allocated = memcheck_remark(&cause.error, "a block of size").stack;
    Trial base = experiment_base(&memcheck->run);
    evidence->traced =
        experiment_trace(&base, cause.case_index, &(Fault){.call = evidence->fault.call});
    bool is_unwritten_block =
        evidence->allocated.count > 0 &&
        (!origin.text || origin.stack.lines[0] == evidence->allocated.lines[0]);
    if (is_unwritten_block || evidence->fault.kind == FAULT_UNTERMINATED)
        cause.kind = CAUSE_BROKEN_CONTRACT;
    return cause;
}

static Cause from_unset_out_parameter(const Memcheck *memcheck) {
    Cause cause = from_error(CAUSE_COLUMNS_READ_UNSET, memcheck, NULL);
    Trial base = experiment_base(&memcheck->run);
    cause.evidence.traced = experiment_trace(&base, cause.case_index, &cause.evidence.fault);
    if (cause.evidence.traced.size_read_unset || !cause.evidence.method->columns_name)
        cause.kind = CAUSE_SIZE_READ_UNSET;
    return cause;
}

/* Origins cost a second Valgrind, so they are tracked only now. */
static Cause from_uninitialized(const Memcheck *memcheck, const char **raw) {
    Memcheck rerun = {0};
    for (int i = 0; i <= memcheck->run.current_case; i++)
        case_set_add(&rerun.cases, case_at(&memcheck->cases, i));
    memcheck_start(&rerun, &memcheck->run.workload, LANE_ORIGINS,
                   ORIGINS_FACTOR * memcheck->run.plan.limits.cpu_s);
    memcheck_finish(&rerun, NULL);
    const Memcheck *best = is_uninitialized_use(memcheck_error(&rerun)) ? &rerun : memcheck;
    const MemcheckError *error = memcheck_error(best);
    *raw = error->raw;
    Cause cause;
    if (best->run.fatal && error->kind == ERROR_UNSET_RESULT) cause = from_unset_result(best);
    else if (memcheck_remark(error, "created by a client request").text)
        cause = from_unset_out_parameter(best);
    else cause = from_error(CAUSE_UNSET_VALUE, best, NULL);
    cause.cases = &memcheck->cases;
    memcheck_release(&rerun);
    return cause;
}

Cause find_memcheck_error(const Memcheck *memcheck, const char **raw) {
    const Run *run = &memcheck->run;
    const MemcheckError *error = memcheck_error(memcheck);
    Cause cause = {0};
    if (is_uninitialized_use(error)) {
        cause = from_uninitialized(memcheck, raw);
    } else if (error) {
        *raw = error->raw;
        bool is_access = error->kind >= ERROR_READ && error->kind <= ERROR_FREE;
        cause = is_access ? from_bad_access(memcheck)
                          : from_error(CAUSE_VALGRIND_ERROR, memcheck, NULL);
    } else if (run->fatal) {
        cause = cause_in(run->fatal->is_from_audit ? CAUSE_BROKEN_CONTRACT : CAUSE_CRASH, run,
                         run->current_case, run->fatal);
    }

    return cause;
}
