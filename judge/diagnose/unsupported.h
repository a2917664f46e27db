/* Some files fail to compile only because LeetCode supplies something that we do not. */
#ifndef CJUDGE_DIAGNOSE_UNSUPPORTED_H
#define CJUDGE_DIAGNOSE_UNSUPPORTED_H

#include "run/submission.h"

/* The refusal for a failed build of that sort, or NULL if the error is the solution's. */
Failure unsupported_problem(const Submission *submission);

#endif
