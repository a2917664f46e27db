/* Settles what to judge: the interface, the page and who knows the right answers. */
#ifndef CJUDGE_PROBLEM_PROBLEM_H
#define CJUDGE_PROBLEM_PROBLEM_H

#include "answers/reference.h"
#include "problem/identity.h"
#include "problem/library.h"
#include "problem/sources.h"

typedef struct {
    const ProblemRequest *request;
    const Program *program;
    const char *title;
    Interface interface;
    Reference *reference;    /* one of the next two */
    Reference own, standard; /* the user's or the library's, and the built-in problem's */
    Shelf shelf;             /* the library's solutions, if one of them is the reference */
    Failure spare_failure;   /* of a reference that the judgement can do without */
    GPtrArray *files;        /* the pages and references that were read */

    const BuiltIn *built_in; /* or NULL */
    bool is_presumed;        /* the page may be a namesake's, with other bounds */
    /* Set when this function has that problem's name and not its prototype. Nothing can be run
     * then. */
    const Function *misdeclared;

    GArray *catalogue;
    Page pasted, built_in_page, tried;
} Problem;

/* Release the problem even after a failure. It must not move. */
Failure problem_init(Problem *problem, const ProblemRequest *request, const Program *program,
                     Session *session);
/* The example of the page that has this input, or NULL. */
const Example *page_find_input(const Page *page, const json_t *input);
/* The library's solution that has another answer to the case than its reference, or NULL. */
const char *problem_dissent(Problem *problem, const Case *on);
void problem_release(Problem *problem);

static inline int page_size(const Page *page) {
    return page->examples ? (int)page->examples->len : 0;
}

#endif
