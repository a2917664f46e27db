/* Who knows the right answers: a solver in C or Python, and the hooks of a Python file. One that
 * turns out to be broken is set aside, so that the page alone can still show a fault. */
#ifndef CJUDGE_ANSWERS_REFERENCE_H
#define CJUDGE_ANSWERS_REFERENCE_H

#include "answers/script.h"
#include "answers/twin.h"

/* For an input that a person wrote, and so is worth waiting for. */
extern const Steps EXAMPLE_STEPS;

typedef struct Reference {
    /* The caller sets these. Either path may be NULL. */
    Session *session;
    const Interface *interface;
    const char *directory;
    GPtrArray *files;        /* gains each file that is read */
    const char *hooks_path;  /* it is the solver too, if it can solve and there is no other */
    const char *solver_path; /* .c or .py */

    bool is_open;
    Script hooks, script;
    Twin *twin;
    Failure failure; /* why it is broken */
} Reference;

/* Each of these looks at the files when it first needs to. */
const Script *reference_hooks(Reference *reference);
/* NULL if nothing can answer. */
const char *reference_solver(Reference *reference);
/* Whether it is in C, and has an assert with which to forbid an input. */
bool reference_asserts(Reference *reference);
/* A hash of all that its answers depend on. */
const char *reference_digest(Reference *reference);

/* Sets `replies`, even if it fails. */
Failure reference_solve(Reference *reference, const CaseSet *cases, Steps steps, Replies *replies);
/* Gives each example that has no expected answer the solver's. If that fails, or if the reference
 * contradicts an example, it is broken, and this returns why. */
Failure reference_answer(Reference *reference, GArray *examples);
void reference_release(Reference *reference);

#endif
