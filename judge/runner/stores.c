#include "runner/stores.h"

#include <malloc.h>
#include <string.h>

#include "runner/memory.h"
#include "runner/records.h"

/* Enough for the first items of an array, and cheap in a loop. */
enum { TRACED_CALL_BYTES = 256 };
/* What makes a realloc one of a quadratic series. */
enum { LARGE_BLOCK = 512, SMALL_STEP = 64, MANY_STEPS = 100 };

static Table writers, writers_callers;
static const void *watched_size, *returning_frame;
static int return_line, watched_return;

void stores_watch_return(int line) {
    watched_return = line;
}

void stores_begin_case(void) {
    table_release(&writers);
    table_release(&writers_callers);
}

void stores_begin_call(const int *size_slot) {
    watched_size = size_slot;
    returning_frame = NULL;
    return_line = 0;
}

/* The prelude calls this at each return. The outermost frame has the highest address. */
void cjudge_returns(int line, void *frame) {
    if (line == watched_return) {
        watched_return = 0;
        record(RECORD_RETURN_RAN, NULL, 0);
    }
    if ((uintptr_t)frame < (uintptr_t)returning_frame) return;
    returning_frame = frame;
    return_line = line;
}

static uint64_t call_site(const char *return_address) {
    return return_address ? memory_solution_address(return_address - 1) : 0;
}

static const void *noted(const Table *table, const void *address) {
    const Entry *entry = table_find(table, address);
    return entry ? entry->referrer : NULL;
}

uint64_t stores_last(const void *address) {
    return call_site(noted(&writers, address));
}

uint64_t stores_last_caller(const void *address) {
    return call_site(noted(&writers_callers, address));
}

int stores_return_line(void) {
    return return_line;
}

static void note_write(const void *address, const void *writer, const void *caller) {
    if (!address || !writer) return;
    table_add(&writers, address)->referrer = writer;
    table_add(&writers_callers, address)->referrer = caller;
}

/* The traced build keeps its frame pointers. A frame starts with the one before it and then the
 * return address, on x86-64 and on arm64, where __builtin_return_address(1) is always 0. */
#define SOLUTION_FRAMES __builtin_return_address(0), (*(void ***)__builtin_frame_address(0))[1]

void __tsan_write4(const void *address) {
    note_write(address, SOLUTION_FRAMES);
}

static void note_writes(const char *start, size_t size, const void *writer, const void *caller) {
    for (size_t at = 0; at < size && at < TRACED_CALL_BYTES; at += sizeof(int))
        note_write(start + at, writer, caller);
}

void *__wrap_memcpy(void *target, const void *source, size_t size) {
    note_writes(target, size, SOLUTION_FRAMES);
    return memcpy(target, source, size);
}

void *__wrap_memset(void *target, int byte, size_t size) {
    note_writes(target, size, SOLUTION_FRAMES);
    return memset(target, byte, size);
}

void __tsan_read4(const void *address) {
    if (address != watched_size || table_find(&writers, address)) return;
    watched_size = NULL;
    uint64_t reader = call_site(__builtin_return_address(0));
    record(RECORD_SIZE_READ, &reader, sizeof reader);
}

/* What is known of a block moves with it. */
void *__wrap_realloc(void *block, size_t size) {
    uint64_t site = call_site(__builtin_return_address(0));
    if (block && size == 0) record(RECORD_EMPTIED, &site, sizeof site);
    size_t old_size = block ? malloc_usable_size(block) : 0;
    static int small_steps;
    if (old_size >= LARGE_BLOCK && size > old_size && size - old_size <= SMALL_STEP &&
        ++small_steps == MANY_STEPS)
        record(RECORD_REGROWN, &site, sizeof site);
    volatile uintptr_t old = (uintptr_t)block; /* only a key from here on */
    char *moved = realloc(block, size);        // NOLINT(*UnixAPI): the size is the solution's
    for (size_t at = 0; moved && at < old_size && at < size; at += sizeof(int)) {
        const void *before = (void *)(old + at); // NOLINT(*-no-int-to-ptr)
        note_write(moved + at, noted(&writers, before), noted(&writers_callers, before));
    }
    return moved;
}

static void ignore(const void *address) {
    (void)address;
}

#define HOOK(name, handler) void __tsan_##name(const void *) __attribute__((alias(#handler)))
HOOK(write8, __tsan_write4);
HOOK(init, ignore);
HOOK(func_entry, ignore);
HOOK(func_exit, ignore);
HOOK(read1, ignore);
HOOK(read2, ignore);
HOOK(read8, ignore);
HOOK(read16, ignore);
HOOK(read_range, ignore);
HOOK(write1, ignore);
HOOK(write2, ignore);
HOOK(write16, ignore);
HOOK(write_range, ignore);
