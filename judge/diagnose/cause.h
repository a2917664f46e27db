/* What went wrong and what shows it, as plain data. diagnose/ decides on it, and explain/ words it.
 */
#ifndef CJUDGE_DIAGNOSE_CAUSE_H
#define CJUDGE_DIAGNOSE_CAUSE_H

#include "diagnose/evidence.h"
#include "diagnose/timing.h"
#include "run/memcheck_xml.h"

typedef enum {
    CAUSE_NONE,
    CAUSE_WRONG_ANSWER,
    CAUSE_BROKEN_CONTRACT, /* the audit's fault */
    CAUSE_BAD_ACCESS,      /* a read, write or free */
    CAUSE_CRASH,
    CAUSE_SILENT_END,
    CAUSE_LIMIT,
    CAUSE_RETURNED_LOCAL,
    CAUSE_STALE_STATE,
    CAUSE_SIZE_READ_UNSET,
    CAUSE_COLUMNS_READ_UNSET,
    CAUSE_MOVED_POINTER, /* *count++ */
    CAUSE_WRONG_SIZE,
    CAUSE_WRONG_LENGTHS,
    CAUSE_UNSET_VALUE,
    CAUSE_UNSET_RESULT,
    CAUSE_VALGRIND_ERROR, /* of any other kind */
    CAUSE_LEAK,
} CauseKind;

enum { MAX_CULPRITS = 8 };

/* The globals that mend the case when they are put back. */
typedef struct {
    int count;
    Variable variables[MAX_CULPRITS];
    GlobalState states[MAX_CULPRITS];
    const Case *after; /* the one case that is enough to break it, or NULL */
    int cases_before;
} StaleState;

/* The count of the result, or the length of one row, and what makes the answer right. */
typedef struct {
    int row;
    int64_t given, right;
} Miscount;

/* A line that the run bears out, and the name on it that matters. */
typedef struct {
    int line, declared;
    const char *name;
} Slip;

/* The lost blocks of one line. */
typedef struct {
    Stack stack;
    int64_t bytes, blocks;
    int holder; /* the line of a lost block that points to these, or 0 */
} LeakSite;

typedef struct {
    int count;
    LeakSite sites[MAX_LEAK_SITES]; /* the most important first */
    int early_return;               /* where this case returned, if the one before did elsewhere */
    bool was_overwritten;           /* a global still held the blocks when their case ended */
    bool has_twin;                  /* the first line also allocated this part of the result: */
    Path twin;
} Leaks;

typedef struct {
    CauseKind kind;
    const CaseSet *cases;
    int case_index;
    Evidence evidence;
    bool passed_by_luck;     /* only Valgrind saw it */
    bool is_beyond_leetcode; /* only our extra checks saw it */
    bool was_survived;       /* the result was readable, and right */
    bool spoiled_answer;     /* it was readable, and wrong */
    union {
        StaleState stale;
        Miscount miscount;
        Slip slip;
        MemcheckError error;
        Leaks leaks;
        Growth growth;
    };
} Cause;

#endif
