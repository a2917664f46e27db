/* What a reference says to a set of cases, whatever its language. */
#ifndef CJUDGE_ANSWERS_REPLIES_H
#define CJUDGE_ANSWERS_REPLIES_H

#include "problem/case_set.h"

/* A budget is counted in the steps of tools/reference/steps.py and not in time, so that a reference
 * answers the same inputs on any machine. */
typedef struct {
    int64_t each, total;
} Steps;

typedef struct {
    Outcome outcome;
    json_t *answer;
    const char *error;
} Reply;

typedef struct {
    int count;
    Reply *to;        /* each case */
    bool was_hurried; /* a clock cut it short on a busy machine */
} Replies;

static inline void replies_init(Replies *replies, int count) {
    *replies = (Replies){count, g_new0(Reply, count)};
}

static inline void replies_release(Replies *replies) {
    for (int i = 0; i < replies->count; i++) json_decref(replies->to[i].answer);
    g_free(replies->to);
    *replies = (Replies){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replies, replies_release)

#endif
