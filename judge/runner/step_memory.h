/* A stopped solution's variables as rows of typed items. Only what is known to be alive is read. */
#ifndef CJUDGE_RUNNER_STEP_MEMORY_H
#define CJUDGE_RUNNER_STEP_MEMORY_H

#include "step_protocol.h"

enum { UNSET_BYTE = 0xBE, MOST_WATCHED_BYTES = 1 << 18 };

typedef struct {
    char *base;
    const Stop *stop; /* the last that it reached */
} Frame;

/* Items of one type in a row. A lone value is a row of one. */
typedef struct {
    const char *start;
    int type;
    int64_t count;
    int64_t origin; /* the item that the program calls [0] */
    bool is_array;
} Row;

/* From the plan, and where the solution was loaded. */
extern const StepVariable *variables;
extern const StepType *types;
extern int variable_count;
extern char *solution;
/* The outermost frame, and the one that is being looked at. */
extern const Frame *frames, *frame;

bool is_unset(const char *bytes, int64_t size);
int64_t size_in(const Frame *home, int type);
bool is_visible(const StepVariable *variable, const Frame *from);
/* NULL for an array of variable length that is not there yet. */
char *address_of(const StepVariable *variable, const Frame *home);

/* Its count is 0 if the pointer leads to nothing that can be read. */
Row row_behind(const char *pointer, int type);
Row row_in(const char *start, int type);
const char *item_of(Row row, int64_t index);
/* -1 unless the row holds a string from its origin on, whether or not that is finished. */
int64_t string_length(Row row);

#endif
