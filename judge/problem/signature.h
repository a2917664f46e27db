/* Matches a C prototype with cases. Names are ignored: `char* s, int k` is a string and a number,
 * or an array and its size, whichever the cases hold. */
#ifndef CJUDGE_PROBLEM_SIGNATURE_H
#define CJUDGE_PROBLEM_SIGNATURE_H

#include "compile/functions.h"
#include "problem/cases.h"

typedef struct {
    Signature signature;
    Failure misfit;
    int progress; /* how far the fitting got, to choose the most telling misfit */
} Binding;

Binding signature_bind(const Function *function, const GArray *cases);
/* Why a case cannot be used with a signature, or NULL. */
Failure signature_check(const Function *function, const Signature *signature, const Case *example);

/* The user's own names. */
const char *argument_name(const Function *function, const Signature *signature, int argument);
const char *lengths_name(const Function *function, const Signature *signature, int argument);
const char *size_name(const Function *function, const Signature *signature);
const char *columns_name(const Function *function);

#endif
