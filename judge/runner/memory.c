#include "runner/memory.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "runner/lane.h"
#include "runner/records.h"

enum { NULL_PAGE = 4096, TRAP_BYTES = 1 << 20, STACK_GUARD_BYTES = 2 << 20, MAX_SEGMENTS = 96 };

enum { KNOWN_VARIABLES = 251, DEEP_STACK_BYTES = 4 << 20 };

typedef struct {
    uintptr_t start, end;
} Range;

Table case_blocks;
static Range stack, solution;
static char *trap;
static void *loaded;
static size_t thread_local_size;
static Buffer kept;          /* of pointers */
static size_t kept_for_good; /* the bytes of `kept` that earlier objects left */
static struct {
    Range range;
    bool writable;
} segments[MAX_SEGMENTS];
static int segment_count;

static bool holds(Range range, const void *pointer) {
    return (uintptr_t)pointer >= range.start && (uintptr_t)pointer < range.end;
}

void memory_init(const void *stack_top) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    size_t size = limit.rlim_cur < STACK_BYTES ? limit.rlim_cur : STACK_BYTES;
    stack = (Range){(uintptr_t)stack_top - size, (uintptr_t)stack_top};
    trap = mmap(NULL, TRAP_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (trap == MAP_FAILED) runner_fail("out of address space");
}

static int note_segments(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size;
    (void)unused;
    bool is_solution = object->dlpi_addr == solution.start;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *header = &object->dlpi_phdr[i];
        if (is_solution && header->p_type == PT_GNU_STACK && header->p_flags & PF_X)
            lane_allow_trampolines();
        if (is_solution && header->p_type == PT_TLS) thread_local_size = header->p_memsz;
        if (header->p_type != PT_LOAD || segment_count == MAX_SEGMENTS) continue;
        uintptr_t start = object->dlpi_addr + header->p_vaddr;
        segments[segment_count].range = (Range){start, start + header->p_memsz};
        segments[segment_count++].writable = header->p_flags & PF_W;
        if (is_solution) solution.end = start + header->p_memsz;
    }
    return 0;
}

char *memory_load_solution(const char *path) {
    struct link_map *object = dlopen(path, RTLD_LAZY);
    const char *error = object ? NULL : dlerror();
    if (error && strstr(error, "zero-fill")) { /* its static arrays do not fit in memory */
        record(RECORD_FAULT, &(Fault){.kind = FAULT_STOPPED, .code = "out-of-memory"},
               sizeof(Fault));
        _exit(1);
    }
    if (!object) runner_fail(error);
    loaded = object;
    solution.start = object->l_addr;
    dl_iterate_phdr(note_segments, NULL);
    return (char *)object->l_addr; // NOLINT(performance-no-int-to-ptr)
}

void *memory_unset_columns(void) {
    return trap + TRAP_BYTES / 2;
}

bool memory_is_mapped(const void *pointer) {
    char *page = (char *)pointer - (uintptr_t)pointer % (uintptr_t)getpagesize();
    return msync(page, 1, MS_ASYNC) == 0;
}

bool memory_stack_is_deep(void) {
    return memory_is_mapped((const char *)stack.end - DEEP_STACK_BYTES); // NOLINT(*-no-int-to-ptr)
}

bool memory_is_stack_guard(const void *pointer) {
    return holds((Range){stack.start - STACK_GUARD_BYTES, stack.start + STACK_GUARD_BYTES},
                 pointer);
}

uint64_t memory_solution_address(const void *pointer) {
    return holds(solution, pointer) ? (uintptr_t)pointer - solution.start : 0;
}

/* A method may return the same static buffer or literal every time, and asking is slow. */
static Block fixed_variable(const void *pointer) {
    static struct {
        const void *pointer;
        Block variable;
    } known[KNOWN_VARIABLES];
    size_t at = (uintptr_t)pointer % KNOWN_VARIABLES;
    if (known[at].pointer != pointer) known[at].variable = lane_variable(pointer);
    known[at].pointer = pointer;
    return known[at].variable;
}

Block memory_locate(const void *pointer) {
    size_t size = lane_block_size(pointer);
    if (size) return (Block){REGION_HEAP, pointer, size};
    if ((uintptr_t)pointer < NULL_PAGE) return (Block){REGION_NULL, NULL, 0};
    if (holds((Range){(uintptr_t)trap, (uintptr_t)trap + TRAP_BYTES}, pointer))
        return (Block){REGION_UNSET_COLUMNS, pointer, 0};

    Block outer = {REGION_WILD, pointer, 0};
    if (holds(stack, pointer)) outer.region = REGION_STACK;
    for (int i = 0; i < segment_count; i++) {
        if (!holds(segments[i].range, pointer)) continue;
        outer.region = segments[i].writable ? REGION_STATIC : REGION_LITERAL;
        outer.size = segments[i].range.end - (uintptr_t)pointer;
    }
    if (outer.region == REGION_WILD) return lane_locate(pointer);
    Block variable =
        outer.region == REGION_STACK ? lane_variable(pointer) : fixed_variable(pointer);
    return variable.size ? (Block){outer.region, variable.start, variable.size} : outer;
}

Place memory_describe(const void *pointer) {
    Block block = memory_locate(pointer);
    Place place = {.region = block.region,
                   .offset = (int64_t)((uintptr_t)pointer - (uintptr_t)block.start),
                   .size = (int64_t)block.size,
                   .object_address = memory_solution_address(block.start)};
    const Entry *known = table_find(&case_blocks, block.start);
    if (known) {
        place.owner = known->owner;
        place.method = known->method;
        place.argument = known->argument;
    }
    lane_describe(pointer, &place);
    return place;
}

void memory_keep_forever(const void *start) {
    buffer_append(&kept, &start, sizeof start);
}

/* Adds the live blocks that pointers lead to from this one, and itself. */
static void collect_held(const void *object, Table *held) {
    Buffer pending = {0};
    buffer_append(&pending, &object, sizeof object);
    while (pending.size > 0) {
        pending.size -= sizeof object;
        const void *const *block = *(const void *const **)(pending.bytes + pending.size);
        size_t words = lane_block_size(block) / sizeof *block;
        if (table_find(held, block)) continue;
        table_add(held, block);
        for (size_t i = 0; i < words; i++)
            if (lane_may_be_block(block[i]) && lane_block_size(block[i]))
                buffer_append(&pending, &block[i], sizeof *block);
    }
    free(pending.bytes);
}

void memory_hand_back(const void *object) {
    if (kept.size == kept_for_good || !lane_may_be_block(object)) return;
    Table held = {0};
    collect_held(object, &held);
    for (; kept_for_good < kept.size; kept_for_good += sizeof object) {
        const void **block = (const void **)(kept.bytes + kept_for_good);
        if (table_find(&held, *block)) *block = NULL;
    }
    table_release(&held);
}

void memory_free_after_case(void *block) {
    if (block) table_add(&case_blocks, block)->to_free = true;
}

void memory_visit_roots(void (*visit)(const char *start, size_t size)) {
    visit(kept.bytes, kept.size);
    for (int i = 0; i < segment_count; i++) {
        const char *start = (const char *)segments[i].range.start; // NOLINT(*-no-int-to-ptr)
        if (segments[i].writable && holds(solution, start))
            visit(start, segments[i].range.end - segments[i].range.start);
    }
    void *thread_locals = NULL;
    if (dlinfo(loaded, RTLD_DI_TLS_DATA, &thread_locals) == 0 && thread_locals)
        visit(thread_locals, thread_local_size);
}
