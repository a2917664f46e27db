/* The built-in problems, as `make testdata` lists them in testdata/problems.json. */
#ifndef CJUDGE_PROBLEM_CATALOGUE_H
#define CJUDGE_PROBLEM_CATALOGUE_H

#include "compile/functions.h"

enum { MAX_NAMESAKES = 4 };

typedef struct {
    int number;
    const char *name, *title, *topic;
    bool is_in_blind_75;
    const char *prototypes;           /* a line for each function */
    const char *prototype, *function; /* the first */
    /* Other problems with its function's name and types, ended by 0. A twin has its argument names
     * too. */
    int namesakes[MAX_NAMESAKES + 1];
    bool has_twin;
    bool shares_name; /* with any other problem, whatever the types */
} BuiltIn;

/* Gives an array of BuiltIn in the order of their topics, for the caller to free. */
Failure catalogue_read(GArray **catalogue);
/* By number, title or function, however that is spelled. NULL if there is none. */
const BuiltIn *catalogue_find(const GArray *catalogue, const char *wanted);
/* "N-Queens II", "n_queens_ii" and "nqueensii" are one name. */
const char *letters_of(const char *name);

const char *built_in_title(const BuiltIn *problem);
const char *built_in_page(const BuiltIn *problem);
const char *built_in_reference(const BuiltIn *problem);
bool built_in_is_class(const BuiltIn *problem);
/* As unnamed_prototype_text has it. */
const char *built_in_types(const BuiltIn *problem);

#endif
