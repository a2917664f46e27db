/* Chooses which of a file's functions is the solution. */
#ifndef CJUDGE_PROBLEM_ENTRY_H
#define CJUDGE_PROBLEM_ENTRY_H

#include "problem/binding.h"
#include "problem/catalogue.h"

typedef struct {
    const GPtrArray *functions;
    const char *requested; /* by --function, or NULL */
} Candidates;

Failure entry_fitting(Candidates candidates, const GArray *examples, Method *entry);
/* Sets `*entry` to the function with a built-in problem's prototype, or else to one with only its
 * name, or else to NULL. */
Failure entry_built_in(Candidates candidates, const GArray *catalogue, const Function **entry);
/* Why the file cannot be judged if it solves a design problem, else NULL. */
Failure entry_design_refusal(const GPtrArray *functions);

#endif
