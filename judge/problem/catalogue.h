/* The built-in problems, as `make testdata` lists them in testdata/problems.json. */
#ifndef CJUDGE_PROBLEM_CATALOGUE_H
#define CJUDGE_PROBLEM_CATALOGUE_H

#include "compile/functions.h"
#include "value/value.h"

typedef struct {
    int number;
    const char *name, *title, *folder;
    const char *prototypes;           /* a line for each function */
    const char *prototype, *function; /* the first */
    /* Other problems with its function's name and types, ended by 0. A twin has its argument names
     * too. */
    const int *namesakes;
    bool has_twin;
    bool shares_name; /* with any other problem, whatever the types */
} BuiltIn;

/* Gives an array of BuiltIn, for the caller to free. So are `lists`, if they are asked for: for
 * each study plan, the numbers under each of its headings. The first list has every problem. */
Failure catalogue_read(GArray **catalogue, json_t **lists);
const BuiltIn *catalogue_numbered(const GArray *catalogue, int number);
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
