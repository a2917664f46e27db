/* One fault, told so that a learner can mend it. All its strings are phrases. */
#ifndef CJUDGE_EXPLAIN_FINDING_H
#define CJUDGE_EXPLAIN_FINDING_H

#include "compile/functions.h"

#define STEP_THROUGH "look for the first step that you did not expect: --trace shows them all."

enum { MAX_MARKS = 3 };

typedef enum {
    KIND_NONE, /* no finding */
    KIND_COMPILE_ERROR,
    KIND_SIGNATURE,
    KIND_WRONG_ANSWER,
    KIND_RETURN_SIZE,
    KIND_COLUMN_SIZES,
    KIND_UNTERMINATED,
    KIND_NOT_OWNED,
    KIND_ALIASED,
    KIND_USE_AFTER_FREE,
    KIND_BAD_FREE,
    KIND_OUT_OF_BOUNDS,
    KIND_UNINITIALIZED,
    KIND_UNDEFINED_BEHAVIOR,
    KIND_STALE_STATE,
    KIND_LEAK,
    KIND_CRASH,
    KIND_TIME_LIMIT,
    KIND_MEMORY_LIMIT,
    KIND_OUTPUT_LIMIT,
} Kind;

/* A line of the user's file, and what it did. */
typedef struct {
    int line;
    const char *label;
    int leads_to;     /* if it is marked only as the caller of that line */
    const char *code; /* filled in by finding_finish */
} Mark;

typedef struct {
    Kind kind;
    const char *message, *fix;
    const char *summary; /* a few words for the headline, or NULL */
    const char *picture; /* lines to show as they are, or NULL */
    const char *calls;   /* for a class, the lines of the calls up to the one that failed */
    const char *input;   /* NULL before any case ran */

    const char *trace;         /* lines: what the code did on the way to a wrong answer, or NULL */
    const char *passing_input; /* the nearest that the shrinker met, or NULL */
    bool picture_has_values, picture_says_it; /* the two answers, and all that the message does */
    int mark_count;
    Mark marks[MAX_MARKS]; /* the one to change first comes first */
} Finding;

const char *kind_name(Kind kind);
/* Each ignores line 0, a line that is marked already, and a fourth. */
void mark(Finding *finding, int line, const char *label);
void mark_stack(Finding *finding, const Stack *stack, const char *label);
/* Marks the call that led to the stack's first line. */
void mark_caller(Finding *finding, const Stack *stack);
/* Marks the stack's first line and that call. */
void mark_site(Finding *finding, const Stack *stack, const char *label);
void add_sentence(Finding *finding, const char *sentence);
/* Quotes the marked lines, and drops callers that are only a recursion. */
void finding_finish(Finding *finding, const Source *source, const GPtrArray *functions);

#endif
