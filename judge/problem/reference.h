/* Asks a Python reference, through tools/ask_reference.py. */
#ifndef CJUDGE_PROBLEM_REFERENCE_H
#define CJUDGE_PROBLEM_REFERENCE_H

#include "problem/signature.h"

typedef struct {
    const char *path; /* NULL if there is none */
    const char *directory;
    const Function *function;
    const Signature *signature;
} Reference;

/* An answer that differs from the expected one. */
typedef struct {
    const Case *example;
    const json_t *answer;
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

/* Gives each case that has no expected answer the reference's. */
Failure reference_answer(const Reference *reference, GArray *cases);
Failure reference_review(const Reference *reference, const GArray *doubts, Review *review);

#endif
