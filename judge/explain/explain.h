/* Puts a cause into words. Nothing here runs the solution. */
#ifndef CJUDGE_EXPLAIN_EXPLAIN_H
#define CJUDGE_EXPLAIN_EXPLAIN_H

#include "diagnose/cause.h"
#include "explain/places.h"
#include "problem/catalogue.h"
#include "run/trial.h"

Finding explain(const Cause *cause, const Trial *trial);

/* compile.c */
Finding explain_compile_error(const Program *program);
Finding explain_no_function(const Source *source);
Finding explain_signature(const Program *program, const Function *entry, const BuiltIn *problem);

/* The rest are for explain() to choose from. */

/* contract.c and sizes.c: what the audit of a result found, and counts that a rerun put right. */
Finding explain_contract(const Evidence *evidence);
Finding explain_returned_local(const Cause *cause);
Finding explain_size_read_unset(const Evidence *evidence);
Finding explain_columns_read_unset(const Evidence *evidence);
/* KIND_NONE unless the faulty line uses returnColumnSizes after a block was assigned to it. */
Finding explain_columns_reassigned(const Evidence *evidence);
Finding explain_moved_pointer(const Cause *cause);
Finding explain_wrong_size(const Cause *cause);
Finding explain_wrong_lengths(const Cause *cause);

/* access.c: a bad read, write or free. */
Finding explain_access(const Evidence *evidence);
/* `use` says what was done with the freed block, such as "This reads". */
Finding explain_freed(const Evidence *evidence, const char *use);

/* crash.c: every other way to die. */
Finding explain_crash(const Evidence *evidence);
Finding explain_silent_end(int wait_status);
/* "10 times the input took 98 times as long." */
const char *growth_text(Growth growth);
Finding explain_limit(const Cause *cause, const Trial *trial);
Finding explain_valgrind_error(const MemcheckError *error);

/* Each has a file of its own. */
Finding explain_unset(const Cause *cause);
Finding explain_stale(const Cause *cause);
Finding explain_leaks(const Cause *cause);
Finding explain_answer(const Cause *cause, const Trial *trial);

#endif
