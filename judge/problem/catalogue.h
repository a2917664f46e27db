/* The built-in problems, as `make testdata` lists them in testdata/problems.json. */
#ifndef CJUDGE_PROBLEM_CATALOGUE_H
#define CJUDGE_PROBLEM_CATALOGUE_H

#include "compile/functions.h"

typedef struct {
    int number;
    const char *name, *title, *task;
    const char *function, *prototype;
    const char *types; /* "int*(int*,int,int,int*)" */
    const char *contract;
    const char *cases, *reference; /* paths */
} BuiltIn;

/* Gives an array of BuiltIn, for the caller to free. */
Failure catalogue_read(GArray **catalogue);
/* The problem with this function's name and types, or NULL. */
const BuiltIn *catalogue_match(const GArray *catalogue, const Function *function);
/* A problem whose function has this name in any letter case, or NULL. */
const BuiltIn *catalogue_namesake(const GArray *catalogue, const char *function);
const char *built_in_title(const BuiltIn *problem);

#endif
