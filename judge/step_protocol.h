/* How a runner follows a solution line by line, in the -O0 build that exists anyway.
 *
 * The judge reads from DWARF where each line starts and where each variable lives, and writes that
 * to a file: a StepPlan, and then its stops, variables and types. The runner puts a breakpoint on
 * each stop, and records a Step for each value that has changed when it gets there. */
#ifndef CJUDGE_STEP_PROTOCOL_H
#define CJUDGE_STEP_PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>

enum { NO_TYPE = -1, NO_FUNCTION = -1, NO_INDEX = -1, NAME_BYTES = 40, CALLS_WITH_STATE = 4 };

typedef struct {
    int stop_count, variable_count, type_count;
    int most_hits;      /* after this many, a stop is passed at full speed */
    int wrong_index[2]; /* of the first wrong item in the answer, or NO_INDEX */
} StepPlan;

typedef enum { STOP_LINE, STOP_ENTRY, STOP_EXIT } StopKind;

/* In the order of their addresses. */
typedef struct {
    uint64_t address;
    StopKind kind;
    int line, function;
    int returned;       /* the function's type */
    bool is_from_stack; /* the frame's base is at an offset from the stack pointer, or else from the
                           frame pointer */
    int64_t base_offset;
    char name[NAME_BYTES]; /* of the function */
} Stop;

typedef struct {
    char name[NAME_BYTES];
    int type, function;
    uint64_t first, end; /* the code that can see it */
    int64_t place;       /* from the frame's base, or the object's if it is static */
    bool is_static, is_parameter;
    bool is_indirect; /* `place` holds its address, as for an array of variable length */
} StepVariable;

typedef enum {
    TYPE_OTHER,
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_REAL,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_MEMBER,
} TypeKind;

typedef struct {
    TypeKind kind;
    int64_t size;  /* 0 for an array of variable length */
    int inner;     /* what it points to or holds; a struct's first member */
    int64_t place; /* of a member in its struct, or in the frame of a variable array's last index */
    int next;      /* member */
    char name[NAME_BYTES];
} StepType;

typedef enum {
    STEP_CALL,   /* its changes are the arguments */
    STEP_LINE,   /* the line has run */
    STEP_SKIP,   /* lines have run at full speed */
    STEP_CHANGE, /* by the step before it */
    STEP_RETURN, /* on that line */
    STEP_STATE,  /* of the object, after a call of a class */
    STEP_STORED, /* that line wrote the first wrong item */
} StepKind;

typedef struct {
    StepKind kind;
    int line, depth, call;
    uint64_t arguments; /* a hash of a call's */
    char name[64], value[120];
} Step;

#endif
