/* What was observed about one fault, with addresses turned into the user's lines and names. A line
 * that is not known is 0. */
#ifndef CJUDGE_DIAGNOSE_EVIDENCE_H
#define CJUDGE_DIAGNOSE_EVIDENCE_H

#include "diagnose/finding.h"
#include "run/submission.h"

/* From a rerun of the traced build. */
typedef struct {
    int stored, earlier_stored; /* the fault's pointers */
    int store_called;           /* the call that led to `stored` */
    int emptied;                /* a realloc to 0 bytes */
    int size_stored, size_read_unset, columns_stored, length_stored;
    int returned, returned_before; /* in this case, and in the one before it */
} TracedLines;

typedef struct {
    const Submission *submission;
    Fault fault;
    Stack at, allocated, freed;
    const char *variable; /* the local or global that the fault's place is in, or NULL */
    int declared;
    TracedLines traced;
} Evidence;

Evidence evidence_of(const Submission *submission, const Object *object, const Fault *fault);

/* The line that declares the local that `name` means on that line, or 0. */
int local_declaration(const Submission *submission, const char *name, int used_at);

/* "result[3][0]", "(*returnColumnSizes)[2]". */
const char *path_text(const Problem *problem, Path path, Shape shape);
/* "*returnSize", or what stands for it in a function that has none. */
const char *count_text(const Problem *problem);
/* "(*returnColumnSizes)[row]". */
const char *length_text(const Problem *problem, int row);
/* "the input nums", "the local array seen", "a block". */
const char *place_text(const Evidence *evidence);
const char *place_size_text(const Place *place);
/* Marks where the place was allocated or declared. */
void mark_place(Finding *finding, const Evidence *evidence);
/* Fills the spare marks with where that size came from: an allocator's inside, a macro, a caller.
 */
void mark_size_origin(Finding *finding, const Evidence *evidence);
/* Marks the #define of a macro that the line uses. */
void mark_macro(Finding *finding, const Source *source, int line);
/* Leaves out the innermost frames that only wrap an allocator, as xmalloc does. */
Stack without_allocators(const Submission *submission, Stack stack);

#endif
