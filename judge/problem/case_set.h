/* Cases that are ready to run. A CaseSet is a value: the examples are one, and so is any choice
 * of cases, each with an inputs file and limits of its own. Sets share their cases, so a case is
 * known by its address. */
#ifndef CJUDGE_PROBLEM_CASE_SET_H
#define CJUDGE_PROBLEM_CASE_SET_H

#include "page/page.h"
#include "problem/interface.h"
#include "system/task.h"

typedef enum { CASE_EXAMPLE, CASE_REPEATED, CASE_GENERATED } CaseOrigin;

typedef struct {
    const Interface *interface;
    CaseOrigin origin;
    bool is_from_reference, needs_answer;
    json_t *input;                      /* read it and `expected` through the functions below */
    json_t *names;                      /* of the input's values */
    json_t *expected;                   /* or NULL */
    json_t *also_right;                 /* or NULL */
    GBytes *input_text, *expected_text; /* of a generated case, as JSON that may never be parsed */
    GBytes *encoded;
    int64_t value_count;
    int64_t size;      /* of a generated input, as the generator measures it, or 0 */
    const char *place; /* "two_sum.txt:7" */
} Case;

typedef struct {
    GPtrArray *cases;
    const char *inputs; /* a path */
    Limits limits;
    /* The judge chose how many there are, so only a case that takes most of a limit is at fault. */
    bool is_extra;
} CaseSet;

/* Counts its references. The example must fit the interface. */
Case *case_new(const Interface *interface, const Example *example);
/* Takes the three. `expected_text` may be empty. */
Case *case_new_generated(const Interface *interface, GBytes *input_text, GBytes *expected_text,
                         GBytes *encoded);
void case_unref(Case *each);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Case, case_unref)
const json_t *case_input(const Case *each);
const json_t *case_expected(const Case *each);
/* "nums = [2,7], target = 9", shortened. */
const char *case_input_text(const Case *each);
/* All of it, a value on each line, as LeetCode's test box takes it. */
const char *case_whole_text(const Case *each);
/* For a class, "call 7, get(2)" and "put(1,1)". The first is the input's text for a function. */
const char *case_call_place(const Case *each, int call);
const char *case_call_text(const Case *each, int call);

/* A zeroed set is empty. Finish it after the last addition, and before it runs. */
void case_set_add(CaseSet *set, const Case *each);
Failure case_set_finish(CaseSet *set, const char *directory);
/* -1 if it is not there. */
int case_set_index(const CaseSet *set, const Case *each);
void case_set_release(CaseSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaseSet, case_set_release)

static inline int case_set_size(const CaseSet *set) {
    return set->cases ? (int)set->cases->len : 0;
}

static inline const Case *case_at(const CaseSet *set, int index) {
    return set->cases->pdata[index];
}

#endif
