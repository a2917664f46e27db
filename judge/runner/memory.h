/* Tells what any address points into, without touching it. */
#ifndef CJUDGE_RUNNER_MEMORY_H
#define CJUDGE_RUNNER_MEMORY_H

#include "runner/table.h"

typedef struct {
    Region region;
    const char *start;
    size_t size;
} Block;

/* The blocks of the current case: its inputs, its out-parameters and what was returned. */
extern Table case_blocks;

/* `stack_top` is above every frame of the solution. */
void memory_init(const void *stack_top);
/* Returns the address at which the solution was loaded. */
char *memory_load_solution(const char *path);

Block memory_locate(const void *pointer);
Place memory_describe(const void *pointer);
bool memory_is_mapped(const void *pointer);
/* Whether the stack has grown further than the calls on any small input need. */
bool memory_stack_is_deep(void);
bool memory_is_stack_guard(const void *pointer);
/* The address relative to the solution's object, or 0 if it is elsewhere. */
uint64_t memory_solution_address(const void *pointer);
/* Holds a block for the rest of the run, so that it is neither freed nor leaked. */
void memory_keep_forever(const void *start);
/* Called before an object's Free: the results that it still holds are its own to free. */
void memory_hand_back(const void *object);
/* For a block of the runner's own, which may be NULL. */
void memory_free_after_case(void *block);
/* Shows `visit` each stretch of memory whose pointers keep a block from being lost. */
void memory_visit_roots(void (*visit)(const char *start, size_t size));
/* An address that faults when used, with room on both sides. */
void *memory_unset_columns(void);

#endif
