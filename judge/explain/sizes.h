/* The faults of a result that are about its counts. explain_contract.c has those about its
 * pointers. */
#ifndef CJUDGE_EXPLAIN_SIZES_H
#define CJUDGE_EXPLAIN_SIZES_H

#include "explain/explain.h"

typedef struct {
    const Evidence *evidence;
    const Method *method;
    const Fault *fault;
    const char *path;
    bool is_columns, is_outer;
} Context;

Finding explain_size_unset(Context context);
Finding explain_columns_unset(Context context);
Finding explain_too_short(Context context);
Finding explain_not_filled(Context context);
/* The fault is about the count of the outer array, or about the length of one row. */
Finding explain_miscounted(Context context, const char *contradiction, const char *fix);

#endif
