/* What was observed about one fault, with addresses turned into the user's lines and names. A line
 * that is not known is 0. */
#ifndef CJUDGE_DIAGNOSE_EVIDENCE_H
#define CJUDGE_DIAGNOSE_EVIDENCE_H

#include "run/run.h"

/* From a rerun of the traced build. */
typedef struct {
    int stored, earlier_stored; /* the fault's pointers */
    int store_called;           /* the call that led to `stored` */
    int regrown;                /* a realloc in many small steps */
    int emptied;                /* a realloc to 0 bytes */
    int size_stored, size_read_unset, columns_stored, length_stored;
    int returned, returned_before; /* in this case, and in the one before it */
} TracedLines;

typedef struct {
    const Program *program;
    const Interface *interface;
    const Case *on;
    const Method *method; /* of the fault's call */
    Fault fault;
    Stack at, allocated, freed;
    const char *variable; /* the local or global that the fault's place is in, or NULL */
    int declared;
    TracedLines traced;
} Evidence;

/* For the case at `index` of that run. */
Evidence evidence_of(const Run *run, int index, const Fault *fault);

/* Whether the function that was called can lead to this line. */
bool evidence_reaches(const Evidence *evidence, int line);
/* The line that declares the local that `name` means on that line, or 0. */
int local_declaration(const Program *program, const char *name, int used_at);
/* Leaves out the innermost frames that only wrap an allocator, as xmalloc does. */
Stack without_allocators(const Program *program, Stack stack);

#endif
