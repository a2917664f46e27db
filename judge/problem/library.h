/* A folder of other people's pages and solutions, which is only read. A problem is a folder or a
 * file, at any depth, whose name starts with its number. */
#ifndef CJUDGE_PROBLEM_LIBRARY_H
#define CJUDGE_PROBLEM_LIBRARY_H

#include "compile/program.h"

enum { MAX_SHELF_SOLUTIONS = 6 };

/* What the library has for one problem. */
typedef struct {
    int number;       /* or 0 if it has nothing */
    const char *page; /* or NULL */
    bool has_code;    /* with this function or another */
    int solution_count;
    const char *solutions[MAX_SHELF_SOLUTIONS]; /* Python's first */
} Shelf;

/* By the number or, if that is 0 or its problem has another function, by the name of the program's
 * function, if only one problem has it. */
Failure library_find(const char *library, int number, const Program *program, Shelf *shelf);

#endif
