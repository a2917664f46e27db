#include "runner/trace.h"

#include <dlfcn.h>
#include <stdio.h>
#include <unwind.h>

#include "runner/memory.h"

enum { MAX_UNWOUND = 2 * MAX_FRAMES };

typedef struct {
    void *frames[MAX_UNWOUND];
    size_t count;
} Unwound;

Trace trace_frames(void *const *frames, size_t count) {
    Trace trace = {0};
    for (size_t i = 0; i < count && trace.count < MAX_FRAMES; i++) {
        uint64_t address = memory_solution_address(frames[i]);
        if (address) trace.frames[trace.count++] = address;
    }
    return trace;
}

Trace trace_of(void *const *frames, size_t count) {
    Trace trace = trace_frames(frames, count);
    size_t first = 0;
    while (first < count && !memory_solution_address(frames[first])) first++;
    Dl_info callee;
    if (first > 0 && first < count && dladdr(frames[first - 1], &callee))
        snprintf(trace.callee, sizeof trace.callee, "%s",
                 callee.dli_sname ? callee.dli_sname : UNNAMED_CALLEE);
    return trace;
}

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *data) {
    Unwound *unwound = data;
    int is_interrupted = 0;
    char *next = (char *)_Unwind_GetIPInfo(context, &is_interrupted); // NOLINT(*-no-int-to-ptr)
    /* A return address may already belong to the next line. */
    unwound->frames[unwound->count++] = is_interrupted ? next : next - 1;
    return unwound->count < MAX_UNWOUND ? _URC_NO_REASON : _URC_END_OF_STACK;
}

Trace trace_here(void) {
    Unwound unwound = {0};
    _Unwind_Backtrace(add_frame, &unwound);
    return trace_of(unwound.frames, unwound.count);
}
