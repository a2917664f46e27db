/* Reads Memcheck's XML, also while it is still being written. */
#ifndef CJUDGE_RUN_MEMCHECK_XML_H
#define CJUDGE_RUN_MEMCHECK_XML_H

#include "compile/object.h"

/* A sentence of Memcheck's and the stack under it. */
typedef struct {
    const char *text;
    Stack stack;
    const char *function; /* of the stack's first line */
} Remark;

typedef enum {
    ERROR_OTHER,
    ERROR_SIGNAL,
    ERROR_READ,
    ERROR_WRITE,
    ERROR_FREE,
    ERROR_UNSET_ADDRESS,
    ERROR_UNSET_CONDITION,
    ERROR_UNSET_RESULT, /* the runner's audit asked */
    ERROR_POSSIBLE_LEAK,
    ERROR_LEAK,
} ErrorKind;

static inline bool is_about_unset(ErrorKind kind) {
    return kind >= ERROR_UNSET_ADDRESS && kind <= ERROR_UNSET_RESULT;
}

typedef struct {
    ErrorKind kind;
    int remark_count;
    Remark remarks[4]; /* the first is the error itself */
    int64_t leaked_bytes, leaked_blocks;
    const char *raw;
} MemcheckError;

typedef struct {
    GArray *errors, *leaks; /* of MemcheckError */
    bool has_possible_leak; /* only a pointer to its middle reaches a block of the solution's */
    bool finished;
} MemcheckReport;

void memcheck_report_read(MemcheckReport *report, const char *path, const Source *source);
void memcheck_report_release(MemcheckReport *report);
/* The first remark that matches the pattern, or an empty one. */
Remark memcheck_remark(const MemcheckError *error, const char *pattern);
/* The pattern's first group, a number such as 1,024, or 0. `text` may be NULL. */
int64_t memcheck_number(const char *pattern, const char *text);

#endif
