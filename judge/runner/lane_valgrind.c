/* Memcheck writes its own reports, so this lane only has to keep the audit from touching memory
 * that it should not. */
#include <malloc.h>
#include <signal.h>
#include <unistd.h>
#include <valgrind/memcheck.h>

#include "runner/lane.h"
#include "runner/records.h"

enum { VBITS_READ = 1, HEAP_ALIGNMENT = 16 };

/* Out of time. Memcheck looks for leaks as the process ends, with this case's blocks still held. */
static void end_early(int number) {
    (void)number;
    _exit(0);
}

void lane_init(const Job *job) {
    (void)job;
    signal(SIGXCPU, end_early);
    /* Shrinking an empty result is fine on glibc. A Valgrind before 3.21 ignores this, whereas on
     * its command line it would be fatal. */
    VALGRIND_CLO_CHANGE("--show-realloc-size-zero=no");
    if (!RUNNING_ON_VALGRIND) runner_fail("the Valgrind runner was started without Valgrind");
}

void lane_allow_trampolines(void) {}

/* Memcheck answers with the exact size of a live block, and with 0 for any other address. */
size_t lane_block_size(const void *start) {
    return malloc_usable_size((void *)start);
}

bool lane_may_be_block(const void *word) {
    (void)word;
    return false;
}

static bool is_addressable(const char *byte) {
    char bits = 0;
    return VALGRIND_GET_VBITS(byte, &bits, 1) == VBITS_READ;
}

Block lane_locate(const void *pointer) {
    static uintptr_t last_hidden; /* negated, so that the leak check does not follow it */
    const char *at = pointer;
    const char *start = (const char *)-last_hidden; // NOLINT(performance-no-int-to-ptr)
    if (at > start && at < start + lane_block_size(start))
        return (Block){REGION_HEAP, start, lane_block_size(start)};
    /* Either malloc(0) or a bad pointer, which Memcheck reports when it is freed. */
    if (!is_addressable(at) && !is_addressable(at - 1)) return (Block){REGION_HEAP, at, 0};

    start = at - 1 - (uintptr_t)(at - 1) % HEAP_ALIGNMENT;
    while (!lane_block_size(start) && is_addressable(start)) start -= HEAP_ALIGNMENT;
    last_hidden = -(uintptr_t)start;
    return (Block){lane_block_size(start) ? REGION_HEAP : REGION_WILD, start,
                   lane_block_size(start)};
}

Block lane_variable(const void *pointer) {
    return (Block){REGION_WILD, pointer, 0};
}

void lane_describe(const void *pointer, Place *place) {
    (void)pointer;
    (void)place;
}

void lane_raise(Fault *fault) {
    record(RECORD_FAULT, fault, sizeof *fault);
    _exit(1);
}

Trace lane_trace(void) {
    return (Trace){0};
}

void lane_mark_unwritten(void *bytes, size_t size) {
    (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, size);
}

size_t lane_written_bytes(const void *bytes, size_t size) {
    static unsigned char bits[1024];
    for (size_t done = 0; done < size; done += sizeof bits) {
        size_t chunk = size - done < sizeof bits ? size - done : sizeof bits;
        if (VALGRIND_GET_VBITS((const char *)bytes + done, bits, chunk) != VBITS_READ) return done;
        for (size_t i = 0; i < chunk; i++)
            if (bits[i]) return done + i;
    }
    return size;
}

void lane_report_unwritten(const void *bytes, size_t size) {
    (void)VALGRIND_CHECK_MEM_IS_DEFINED(bytes, size);
}

void lane_call_begins(char *base) {
    (void)base;
}

void lane_call_ends(const Call *call) {
    (void)call;
}

int64_t lane_take_peak_heap(void) {
    return 0;
}

bool lane_saw_error(void) {
    return VALGRIND_COUNT_ERRORS > 0;
}

void lane_find_leaks(void) {}
