/* What the user asked for. Each text may be NULL. */
#ifndef CJUDGE_PROBLEM_REQUEST_H
#define CJUDGE_PROBLEM_REQUEST_H

#include <stdbool.h>

typedef struct {
    const char *cases;     /* the page */
    const char *reference; /* a .c or .py file */
    const char *library;   /* a folder of pages and solutions */
    const char *function;
    const char *problem; /* a built-in one, or a number in the library */
    const char *input;   /* one input to try in place of the cases, or a file that holds it */
    bool examples_only;
} ProblemRequest;

#endif
