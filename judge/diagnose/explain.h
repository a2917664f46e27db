/* Puts what was observed into words. Nothing here runs the solution. */
#ifndef CJUDGE_DIAGNOSE_EXPLAIN_H
#define CJUDGE_DIAGNOSE_EXPLAIN_H

#include "diagnose/evidence.h"
#include "run/memcheck.h"
#include "run/trial.h"

/* explain_compile.c */
Finding explain_compile_error(const Submission *submission);
Finding explain_no_function(void);
Finding explain_signature(const Submission *submission);

/* explain_contract.c and explain_sizes.c: what the audit of a result found. */
Finding explain_contract(const Evidence *evidence);
Finding explain_size_read_unset(const Submission *submission, TracedLines traced);
/* KIND_NONE unless gcc warned that a function returns a local. */
Finding explain_returned_local(const Submission *submission);

/* explain_access.c: a bad read, write or free. */
Finding explain_access(const Evidence *evidence);
/* `use` says what was done with the freed block, such as "This reads". */
Finding explain_freed(const Evidence *evidence, const char *use);

/* explain_crash.c: every other way to die. */
Finding explain_crash(const Evidence *evidence);
Finding explain_silent_end(int wait_status);
Finding explain_limit(const Trial *trial, const Stack *stopped_at);

/* explain_memcheck.c */
bool is_uninitialized_use(const MemcheckError *error);
/* `subject` names the part of the result that was never set, or is NULL for a use in the code. */
Finding explain_uninitialized(const Submission *submission, const MemcheckError *error,
                              const char *subject);
Finding explain_memcheck_error(const Submission *submission, const MemcheckError *error);

/* explain_leaks.c. `pictured` is a run that sent its blocks, or NULL; an early return needs none.
 * `early_return` is the line at which the leaking case returned if the one before it returned
 * elsewhere, or 0. */
Finding explain_leaks(const Submission *submission, const GArray *leaks, const Run *pictured,
                      int early_return);

/* explain_answer.c */
Finding explain_answer(const Trial *trial);

#endif
