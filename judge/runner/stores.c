#include "runner/stores.h"

#include <malloc.h>

#include "runner/memory.h"
#include "runner/records.h"

int cjudge_return_line;
static Table writers;
static const void *watched_size;

void stores_begin_case(const int *size_slot) {
    table_release(&writers);
    watched_size = size_slot;
    cjudge_return_line = 0;
}

static uint64_t call_site(const char *return_address) {
    return return_address ? memory_solution_address(return_address - 1) : 0;
}

uint64_t stores_last(const void *address) {
    const Entry *entry = table_find(&writers, address);
    return entry ? call_site(entry->referrer) : 0;
}

int stores_return_line(void) {
    return cjudge_return_line;
}

void __tsan_write4(const void *address) {
    if (address) table_add(&writers, address)->referrer = __builtin_return_address(0);
}

void __tsan_read4(const void *address) {
    if (address != watched_size || table_find(&writers, address)) return;
    watched_size = NULL;
    uint64_t reader = call_site(__builtin_return_address(0));
    record(RECORD_SIZE_READ, &reader, sizeof reader);
}

/* What is known of a block moves with it. */
void *__wrap_realloc(void *block, size_t size) {
    size_t old_size = block ? malloc_usable_size(block) : 0;
    volatile uintptr_t old = (uintptr_t)block; /* only a key from here on */
    char *moved = realloc(block, size);
    for (size_t at = 0; moved && at < old_size && at < size; at += sizeof(int)) {
        const Entry *entry = table_find(&writers, (void *)(old + at)); // NOLINT(*-no-int-to-ptr)
        const void *writer = entry ? entry->referrer : NULL;
        if (writer) table_add(&writers, moved + at)->referrer = writer;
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
