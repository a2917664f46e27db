/* Asks a Python reference for answers, and about answers. */
#ifndef CJUDGE_PROBLEM_REFERENCE_H
#define CJUDGE_PROBLEM_REFERENCE_H

#include "problem/case_set.h"
#include "problem/python.h"

typedef struct {
    const char *path; /* NULL if there is none */
    Python *python;
    const Interface *interface;
    bool may_review;  /* it may have something to say about a wrong answer */
    bool only_checks; /* it gives no answers, so its checker is asked about each */
} Reference;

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

typedef struct {
    bool has_check;
    guint accepted;          /* how many of the doubts, from the first on, its check accepts */
    Explanation explanation; /* of the next one */
} Review;

/* What every request about this reference starts with. The caller owns it. */
json_t *reference_request(const Reference *reference, const char *action);
/* Gives each example that has no expected answer the reference's, if it has a solution. Fails if it
 * contradicts one that has. */
Failure reference_answer(const Reference *reference, GArray *examples);
Failure reference_review(const Reference *reference, const GArray *doubts, Review *review);

#endif
