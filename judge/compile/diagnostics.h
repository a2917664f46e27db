/* The errors and warnings in a build's log. */
#ifndef CJUDGE_COMPILE_DIAGNOSTICS_H
#define CJUDGE_COMPILE_DIAGNOSTICS_H

#include "compile/source.h"

typedef struct {
    bool is_error, is_in_main;
    int line;           /* in the user's file; for a header, the line that includes it; or 0 */
    int related_line;   /* of gcc's first note about it */
    const char *header; /* "name.h:3" if that is where it is, else NULL */
    const char *message;
    const char *option; /* such as "return-type", or "" */
} Diagnostic;

/* Appends to an array of Diagnostic. */
void diagnostics_read(GArray *diagnostics, const char *log, const Source *source);
/* Makes an error of each warning that is one in LeetCode's gcc 14, and that an older gcc has no
 * option for. Returns whether there was one. */
bool diagnostics_raise(GArray *diagnostics);
/* The first whose option matches the pattern, or NULL. */
const Diagnostic *diagnostics_find(const GArray *diagnostics, const char *option_pattern);

#endif
