/* A reference in Python: what it defines, and questions to it. */
#ifndef CJUDGE_ANSWERS_SCRIPT_H
#define CJUDGE_ANSWERS_SCRIPT_H

#include "answers/python.h"
#include "answers/replies.h"

typedef struct {
    const char *path; /* NULL if there is none */
    Python *python;
    const Interface *interface;
    /* What script_inspect finds. */
    const char *digest; /* of it and of its own imports */
    bool can_solve, has_check, has_explain, has_inputs;
} Script;

/* An answer that differs from the expected one, or has none to be compared with. */
typedef struct {
    const Case *on;
    const json_t *answer;
    int index; /* in its set */
    Match match;
} Doubt;

/* A wrong answer in the problem's own terms. `message` is NULL if the reference has none. */
typedef struct {
    const char *summary, *message, *fix, *picture;
} Explanation;

/* Adds the files that it imports to `files`, even if it does not load. */
Failure script_inspect(Script *script, GPtrArray *files);
Failure script_solve(const Script *script, const CaseSet *cases, Steps steps, Replies *replies);
/* Each reply's answer is true or false. */
Failure script_check(const Script *script, const GArray *doubts, Steps steps, Replies *replies);
Explanation script_explain(const Script *script, const Case *on, const json_t *answer);

#endif
