/* What a solution did in one call, as rows that a person can read. */
#ifndef CJUDGE_TRACE_STORY_H
#define CJUDGE_TRACE_STORY_H

#include "run/run.h"

typedef struct {
    StepKind kind; /* a call, a line, a skip or a return */
    int line, depth;
    const char *changes;  /* "low = 1, best = 4", a call's arguments, or NULL */
    const char *result;   /* of a call or a return, or NULL */
    uint64_t arguments;   /* a hash of a call's */
    const char *function; /* of a call */
    int called_at;        /* the line of a call's caller */
} StoryRow;

typedef struct {
    const Program *program;
    GArray *rows;
    int returned_at;                          /* the line that the call returned on, or 0 */
    int stored_at;                            /* the line that wrote the first wrong item, or 0 */
    const char *states[CALLS_WITH_STATE + 1]; /* of the object: after the call, and those before */
} Story;

typedef struct {
    const Case *on;
    int call;
    const json_t *answer; /* that the case must give again, or NULL */
    bool is_long;         /* loops are followed much further */
} StoryRequest;

/* Returns false if it cannot be told. Release the story either way. */
bool story_init(Story *story, const Workload *workload, StoryRequest request);
void story_release(Story *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Story, story_release)

static inline StoryRow *story_row(const Story *story, int index) {
    return &g_array_index(story->rows, StoryRow, index);
}

/* The line on which one call makes the same recursive call twice, or 0. */
int story_repeated_call(const Story *story);

#endif
