/* Settles what to judge: the interface, the cases and who knows the right answers. */
#ifndef CJUDGE_PROBLEM_PROBLEM_H
#define CJUDGE_PROBLEM_PROBLEM_H

#include "compile/program.h"
#include "problem/entry.h"
#include "problem/reference.h"

typedef struct {
    const char *source_path;
    const char *cases_path; /* NULL looks beside the source */
    const char *function;   /* NULL finds it */
    const char *input;      /* one input to try in place of the cases, or NULL */
    const char *directory;
    bool has_state; /* one call can leave something to the next */
    Python *python;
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
    Page page;
    CaseSet stages[STAGE_COUNT];
    bool is_built_in;

    Reference reference;
    GArray *catalogue;
    /* Set when the entry has this problem's name and not its prototype. Nothing can be run then. */
    const BuiltIn *misdeclared;
} Problem;

/* Release the problem even after a failure. It must not move. */
Failure problem_init(Problem *problem, const ProblemRequest *request, const Program *program);
void problem_release(Problem *problem);

#endif
