/* Names the parts of a result and the blocks of memory in the user's own words, and marks their
 * lines. */
#ifndef CJUDGE_EXPLAIN_PLACES_H
#define CJUDGE_EXPLAIN_PLACES_H

#include "diagnose/evidence.h"
#include "explain/finding.h"

/* "result[3][0]", "(*returnColumnSizes)[2]". */
const char *path_text(const Method *method, Path path);
/* "*returnSize", or what stands for it in a function that has none. */
const char *count_text(const Method *method);
/* "(*returnColumnSizes)[row]". */
const char *length_text(const Method *method, int row);
/* "the input nums", "the local array seen", "a block". */
const char *place_text(const Evidence *evidence);
const char *place_size_text(const Place *place);
/* A line within the call's reach that assigns to that parameter itself, and not through it, or 0.
 */
int reassigning_line(const Evidence *evidence, const char *name);
/* gcc's warning about the size of a memset or memcpy, if that fills what was made at `origin` and
 * found unset at `use`. Else NULL. */
const Diagnostic *short_fill_of(const Program *program, const Stack *origin, const Stack *use);
void blame_short_fill(Finding *finding, const Diagnostic *warning);
/* Marks where the place was allocated or declared. */
void mark_place(Finding *finding, const Evidence *evidence);
/* Fills the spare marks with where that size came from: an allocator's inside, a macro, a caller.
 */
void mark_size_origin(Finding *finding, const Evidence *evidence);
/* Marks the #define of a macro that the line uses. */
void mark_macro(Finding *finding, const Source *source, int line);

#endif
