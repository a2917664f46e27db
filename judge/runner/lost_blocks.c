#include "runner/lost_blocks.h"

#include <sanitizer/asan_interface.h>
#include <stdlib.h>

#include "runner/lane.h"
#include "runner/records.h"
#include "runner/trace.h"

enum { FIRST_SWEEP = 1 << 16, KEY_FRAMES = 3 };

typedef struct Noted {
    const char *start;
    int case_index;
    bool is_reached;
    const struct Noted *holder; /* a lost block that points to it */
} Noted;

static Buffer noted;   /* of Noted; some have been freed since */
static Buffer pending; /* of Noted pointers: reached, and not yet scanned */

static Noted *all_noted(size_t *count) {
    *count = noted.size / sizeof(Noted);
    return (Noted *)noted.bytes;
}

static size_t drop_freed(void) {
    size_t count = 0, kept = 0;
    Noted *all = all_noted(&count);
    for (size_t i = 0; i < count; i++)
        if (lane_block_size(all[i].start)) all[kept++] = all[i];
    noted.size = kept * sizeof(Noted);
    return kept;
}

void lost_blocks_note(const void *block) {
    static bool is_busy; /* a solution may have threads */
    static size_t next_sweep = FIRST_SWEEP;
    if (__atomic_test_and_set(&is_busy, __ATOMIC_ACQUIRE)) return;
    if (noted.size / sizeof(Noted) >= next_sweep) next_sweep = 2 * drop_freed() + FIRST_SWEEP;
    buffer_append(&noted, &(Noted){.start = block, .case_index = current_case}, sizeof(Noted));
    __atomic_clear(&is_busy, __ATOMIC_RELEASE);
}

static int by_address(const void *first, const void *second) {
    const Noted *a = first, *b = second;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    return a->case_index - b->case_index;
}

/* An address that was used twice is noted twice, and this finds the later. */
static Noted *block_holding(const char *pointer) {
    size_t low = 0, high = 0;
    Noted *all = all_noted(&high);
    if (pointer < all[0].start) return NULL;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (all[middle].start <= pointer) low = middle;
        else high = middle;
    }
    return pointer <= all[low].start + lane_block_size(all[low].start) ? &all[low] : NULL;
}

/* `holder` is the lost block that these bytes are, or NULL if they are within reach. */
static void scan(const char *start, size_t size, const Noted *holder) {
    size_t skipped = -(uintptr_t)start % sizeof(void *);
    for (size_t at = skipped; at + sizeof(void *) <= size; at += sizeof(void *)) {
        Noted *target = block_holding(*(const char *const *)(start + at));
        if (!target || target->is_reached) continue;
        if (holder) {
            target->holder = holder;
        } else {
            target->is_reached = true;
            buffer_append(&pending, &target, sizeof target);
        }
    }
}

static void reach_from(const char *start, size_t size) {
    scan(start, size, NULL);
    while (pending.size > 0) {
        pending.size -= sizeof(Noted *);
        const Noted *next = *(Noted **)(pending.bytes + pending.size);
        scan(next->start, lane_block_size(next->start), NULL);
    }
}

/* The solution's own call of the allocator, or 0: the C library keeps blocks for itself. */
static uint64_t allocating_code(const Noted *block) {
    void *frames[2];
    int thread = 0;
    size_t count = __asan_get_alloc_stack((void *)block->start, frames, 2, &thread);
    return count == 2 ? memory_solution_address(frames[1]) : 0;
}

static bool is_lost(const Noted *block) {
    return !block->is_reached && block_holding(block->start) == block && allocating_code(block);
}

static bool is_same_site(const Trace *a, const Trace *b) {
    for (int i = 0; i < KEY_FRAMES; i++)
        if (a->frames[i] != b->frames[i]) return false;
    return true;
}

static void add_to_site(LostBlocks *sites, const Noted *block) {
    void *frames[MAX_FRAMES];
    int thread = 0;
    Trace allocated = trace_frames(
        frames, __asan_get_alloc_stack((void *)block->start, frames, MAX_FRAMES, &thread));
    LostBlocks *site = sites;
    while (site < sites + MAX_LEAK_SITES - 1 && site->blocks > 0 &&
           !is_same_site(&site->allocated, &allocated))
        site++;
    if (site->blocks++ == 0) site->allocated = allocated;
    site->case_index = block->case_index;
    site->bytes += (int64_t)lane_block_size(block->start);
    uint64_t holder = block->holder ? allocating_code(block->holder) : 0;
    if (holder && holder != allocated.frames[0]) site->holder = holder;
}

void lost_blocks_record(void) {
    static LostBlocks sites[MAX_LEAK_SITES];
    size_t count = drop_freed();
    if (count == 0) return;
    Noted *all = all_noted(&count);
    qsort(all, count, sizeof *all, by_address);
    memory_visit_roots(reach_from);
    int first_case = INT_MAX;
    for (size_t i = 0; i < count; i++)
        if (all[i].case_index < first_case && is_lost(&all[i])) first_case = all[i].case_index;
    for (size_t i = 0; i < count; i++)
        if (all[i].case_index == first_case && is_lost(&all[i]))
            scan(all[i].start, lane_block_size(all[i].start), &all[i]);
    for (size_t i = 0; i < count; i++)
        if (all[i].case_index == first_case && is_lost(&all[i])) add_to_site(sites, &all[i]);
    for (int i = 0; i < MAX_LEAK_SITES && sites[i].blocks > 0; i++)
        record(RECORD_LOST, &sites[i], sizeof *sites);
}
