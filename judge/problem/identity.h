/* Which built-in problem a file solves. Function names repeat across LeetCode, so a number counts
 * first, wherever it is written, and then the template's argument names. */
#ifndef CJUDGE_PROBLEM_IDENTITY_H
#define CJUDGE_PROBLEM_IDENTITY_H

#include "problem/catalogue.h"
#include "problem/entry.h"

typedef struct {
    const GArray *catalogue;
    Candidates candidates;
    const char *problem; /* from --problem, or NULL */
    const Page *page;    /* or NULL */
} Clues;

typedef struct {
    const BuiltIn *problem;   /* or NULL */
    const Function *function; /* with its function's name, in any letter case */
    bool is_stated;           /* by its number or title */
    Failure doubt; /* why there is no problem, although the function is a built-in one's */
    bool doubt_lists_choices;
} Identity;

Identity identify(Clues clues);
/* The number that the clues give, of any problem, or 0. */
int stated_number(Clues clues);

#endif
