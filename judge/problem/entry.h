/* Chooses which of a file's functions are the solution, and binds them to the examples. */
#ifndef CJUDGE_PROBLEM_ENTRY_H
#define CJUDGE_PROBLEM_ENTRY_H

#include "problem/binding.h"

typedef struct {
    const GPtrArray *functions;
    const Source *source;
    const char *requested; /* by --function, or NULL */
} Candidates;

/* Finds a class, a form or a function. All but the comparison is set. */
Failure interface_bind(Interface *interface, Candidates candidates, const Page *page);
/* Why one more example cannot be used with it, or NULL. */
Failure interface_check(const Interface *interface, Example *example);
/* Sets `*entry` to the one of the suitable functions that nothing else calls, or to NULL. */
Failure entry_choose(Candidates candidates, const GPtrArray *suitable, const Function **entry);

#endif
