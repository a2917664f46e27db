/* Some files fail to compile only because LeetCode supplies something that we do not. */
#ifndef CJUDGE_EXPLAIN_UNSUPPORTED_H
#define CJUDGE_EXPLAIN_UNSUPPORTED_H

#include "compile/program.h"

/* The refusal for a problem of that sort that is known, or NULL. */
Failure unsupported_template(const Source *source);
/* The refusal for a failed build of that sort, or NULL if the error is the solution's. */
Failure unsupported_problem(const Program *program);

#endif
