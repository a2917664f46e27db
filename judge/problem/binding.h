/* Matches a C prototype with examples. Names are ignored: `char* s, int k` is a string and a
 * number, or an array and its size, whichever the examples hold. */
#ifndef CJUDGE_PROBLEM_BINDING_H
#define CJUDGE_PROBLEM_BINDING_H

#include "page/page.h"
#include "problem/interface.h"

typedef struct {
    Method method;
    Failure misfit;
    int progress; /* how far the fitting got, to choose the most telling misfit */
} Binding;

/* For a class, each example is one call. Without any, a size is known by its name after all. */
Binding method_bind(const Function *function, Role role, const GArray *examples);
/* Why an example cannot be used with a method, or NULL. */
Failure method_check(const Method *method, const Example *example);

#endif
