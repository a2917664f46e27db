/* The problems whose input is not the argument list. To the judge, each is a function of the page's
 * values: its driver in drivers.c, which calls the solution as LeetCode does. */
#ifndef CJUDGE_FORMS_FORMS_H
#define CJUDGE_FORMS_FORMS_H

#include "value/kinds.h"

enum { MAX_FORM_VALUES = 5 };

typedef struct {
    const char *name;
    Shape shape;
} FormValue;

typedef struct {
    const char *driver;       /* its name, here and in tools/reference/forms.py */
    const char *functions[2]; /* that the driver calls, as "int name(int,int)" */
    FormValue values[MAX_FORM_VALUES];
    Shape answer;            /* void stands for the first value, after the call */
    const char *null_answer; /* of a driver that answers in words: what a page means by null */
    const char *api_names;   /* a pattern for what LeetCode supplies, or NULL */
    const char *api;         /* their declarations */
} Form;

/* The last has no driver. */
extern const Form FORMS[];

#endif
