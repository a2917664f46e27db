/* All that differs between the runner linked with ASan and the one that runs under Valgrind. */
#ifndef CJUDGE_RUNNER_LANE_H
#define CJUDGE_RUNNER_LANE_H

#include "runner/call.h"

/* Called once in a job, before the solution is loaded. */
void lane_init(const Job *job);
/* Called when the solution has nested functions, whose trampolines must be on the real stack. */
void lane_allow_trampolines(void);

/* What the tool knows of a pointer that is not the start of a live block. */
Block lane_locate(const void *pointer);
/* The local or global that `pointer` is in or beside. Its size is 0 if the tool cannot tell. */
Block lane_variable(const void *pointer);
/* A quick test of a word that may be no pointer at all. Always false under Valgrind, where reading
 * an unset word would be an error. */
bool lane_may_be_block(const void *word);
/* 0 unless a live block starts here. */
size_t lane_block_size(const void *start);
/* Adds the traces and the variable's name. */
void lane_describe(const void *pointer, Place *place);

/* Ends the job with a fault that the runner found in the middle of a call. */
_Noreturn void lane_raise(Fault *fault);
/* Where the solution is now, if the lane can tell. */
Trace lane_trace(void);

void lane_mark_unwritten(void *bytes, size_t size);
/* How many leading bytes were written, as far as the tool can tell. */
size_t lane_written_bytes(const void *bytes, size_t size);
/* Makes the tool report where unwritten bytes came from. */
void lane_report_unwritten(const void *bytes, size_t size);

void lane_call_begins(char *base);
void lane_call_ends(const Call *call);
/* The most heap that the calls held since this was last asked. */
int64_t lane_take_peak_heap(void);

bool lane_saw_error(void);
/* Called after the last case: records the lost blocks, unless the tool reports them itself. */
void lane_find_leaks(void);

#endif
