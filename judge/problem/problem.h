/* Settles what to judge: the interface, the cases and who knows the right answers. */
#ifndef CJUDGE_PROBLEM_PROBLEM_H
#define CJUDGE_PROBLEM_PROBLEM_H

#include "compile/program.h"
#include "problem/hidden.h"
#include "problem/identity.h"

/* What the user asked for. Each may be NULL. */
typedef struct {
    const char *cases; /* the page; without it, the one beside the source */
    const char *function;
    const char *problem; /* a built-in one */
    const char *input;   /* one input to try in place of the cases, or a file that holds it */
    bool examples_only;
} ProblemRequest;

/* Each runs in a process of its own, under limits of its own. */
typedef enum {
    STAGE_EXAMPLES,
    STAGE_SMALL, /* the examples twice over if state can outlive a call, then small generated inputs
                  */
    STAGE_LARGEST,
    STAGE_COUNT,
} Stage;

typedef struct {
    const char *title;
    Interface interface;
    Reference reference;
    Generator generator;
    Generation generation;
    CaseSet stages[STAGE_COUNT];
    const BuiltIn *built_in; /* or NULL */
    /* Set when this function has that problem's name and not its prototype. Nothing can be run
     * then. */
    const Function *misdeclared;
    GArray *catalogue;
    Page pasted, built_in_page, tried;
} Problem;

/* Release the problem even after a failure. It must not move. */
Failure problem_init(Problem *problem, const ProblemRequest *request, const Program *program,
                     Python *python);
void problem_release(Problem *problem);

#endif
