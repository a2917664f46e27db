/* Asks AddressSanitizer about addresses and heap use. */
#include <sanitizer/asan_interface.h>
#include <string.h>

#include "runner/faults.h"
#include "runner/lane.h"
#include "runner/lost_blocks.h"
#include "runner/stepper.h"
#include "runner/trace.h"

/* Exported by libasan, but gcc ships no header for them. */
int __sanitizer_get_ownership(const void *pointer);
size_t __sanitizer_get_allocated_size(const void *pointer);
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const void *, size_t),
                                              void (*on_free)(const void *));
extern int __asan_option_detect_stack_use_after_return;

static volatile bool in_call;
static bool finds_leaks;
static int64_t held_bytes, peak_bytes;
static uintptr_t lowest_block = UINTPTR_MAX, highest_block;

static void count_malloc(const void *pointer, size_t size) {
    if (!in_call) return;
    if (finds_leaks) {
        in_call = false; /* the list's own growth comes back here */
        lost_blocks_note(pointer);
        in_call = true;
    }
    if ((uintptr_t)pointer < lowest_block) lowest_block = (uintptr_t)pointer;
    if ((uintptr_t)pointer > highest_block) highest_block = (uintptr_t)pointer;
    held_bytes += (int64_t)size;
    if (held_bytes > peak_bytes) peak_bytes = held_bytes;
}

static void count_free(const void *pointer) {
    if (in_call) held_bytes -= (int64_t)lane_block_size(pointer);
}

void lane_init(const Job *job) {
    __sanitizer_install_malloc_and_free_hooks(count_malloc, count_free);
    finds_leaks = job->finds_leaks;
    if (!job->under_debugger) faults_init();
    if (*job->step_plan) stepper_init(job);
}

void lane_allow_trampolines(void) {
    __asan_option_detect_stack_use_after_return = 0;
}

bool lane_may_be_block(const void *word) {
    return (uintptr_t)word >= lowest_block && (uintptr_t)word <= highest_block;
}

size_t lane_block_size(const void *start) {
    return __sanitizer_get_ownership(start) ? __sanitizer_get_allocated_size(start) : 0;
}

Block lane_locate(const void *pointer) {
    /* ASan aborts when asked about an address outside the address space. */
    if (!memory_is_mapped(pointer)) return (Block){REGION_WILD, pointer, 0};

    void *start = NULL;
    size_t size = 0;
    char name[1];
    const char *kind = __asan_locate_address((void *)pointer, name, sizeof name, &start, &size);
    if (strcmp(kind, "heap") == 0)
        return (Block){lane_block_size(start) ? REGION_HEAP : REGION_FREED, start, size};
    if (strcmp(kind, "stack") == 0) return (Block){REGION_STACK, start ? start : pointer, size};
    if (strcmp(kind, "global") == 0) return (Block){REGION_STATIC, start, size};
    return (Block){REGION_WILD, pointer, 0};
}

Block lane_variable(const void *pointer) {
    return lane_locate(pointer);
}

void lane_describe(const void *pointer, Place *place) {
    void *frames[MAX_FRAMES];
    int thread = 0;
    void *address = (void *)pointer;
    if (place->region == REGION_HEAP || place->region == REGION_FREED)
        place->allocated =
            trace_of(frames, __asan_get_alloc_stack(address, frames, MAX_FRAMES, &thread));
    if (place->region == REGION_FREED)
        place->freed =
            trace_of(frames, __asan_get_free_stack(address, frames, MAX_FRAMES, &thread));
    bool is_live = place->region == REGION_HEAP || place->region == REGION_STATIC ||
                   place->region == REGION_STACK;
    if (is_live && place->size > 0 && place->offset == place->size) {
        /* No library call: ASan would check it, in the middle of its own report. */
        const volatile char *start = (const char *)pointer - place->offset;
        for (int64_t i = 0; i < place->size; i++) place->holds_nul |= start[i] == '\0';
        place->ends_unwritten = start[place->size - 1] == (char)UNSET_INT;
    }
    if (place->region == REGION_STACK) {
        void *start = NULL;
        size_t size = 0;
        __asan_locate_address(address, place->variable, sizeof place->variable, &start, &size);
    }
}

Trace lane_trace(void) {
    return trace_here();
}

void lane_mark_unwritten(void *bytes, size_t size) {
    (void)bytes;
    (void)size;
}

size_t lane_written_bytes(const void *bytes, size_t size) {
    (void)bytes;
    return size;
}

void lane_report_unwritten(const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
}

void lane_call_begins(char *base) {
    stepper_begin_call(base);

    in_call = true;
}

void lane_call_ends(const Call *call) {
    in_call = false;
    stepper_end_call(call);
}

int64_t lane_take_peak_heap(void) {
    int64_t peak = peak_bytes;
    held_bytes = peak_bytes = 0;
    return peak;
}

bool lane_saw_error(void) {
    return false; /* the sanitizers end the process at the first */
}

void lane_find_leaks(void) {
    lost_blocks_record();
}
