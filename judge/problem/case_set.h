/* Cases that are ready to run. A CaseSet is a value: the examples are one, and so is any choice
 * of cases, each with an inputs file and limits of its own. Sets share their cases, so a case is
 * known by its address. */
#ifndef CJUDGE_PROBLEM_CASE_SET_H
#define CJUDGE_PROBLEM_CASE_SET_H

#include "page/page.h"
#include "problem/interface.h"
#include "system/task.h"

enum { SHOWN_CALLS = 5 }; /* of a class, up to the one that failed */

typedef enum { CASE_EXAMPLE, CASE_REPEATED, CASE_GENERATED } CaseOrigin;

/* What became of asking a reference. */
typedef enum {
    OUTCOME_UNASKED,
    OUTCOME_ANSWERED,
    OUTCOME_TOO_SLOW,
    OUTCOME_UNTRIED,   /* the inputs before it used up the budget */
    OUTCOME_FAILED,    /* by accident, which says nothing of the input */
    OUTCOME_FORBIDDEN, /* by an assert or a raise of its own */
} Outcome;

/* The forms in which a generated case is kept. Any but the first may be NULL. */
typedef enum {
    BYTES_INPUT,
    BYTES_EXPECTED,
    BYTES_INPUT_TEXT,
    BYTES_EXPECTED_TEXT,
    BYTES_COUNT
} Kept;

typedef struct {
    const Interface *interface;
    CaseOrigin origin;
    bool is_from_reference, needs_answer;
    Outcome outcome;
    json_t *input;      /* read it and `expected` through the functions below, which decode */
    json_t *names;      /* of the input's values */
    json_t *expected;   /* or NULL */
    json_t *also_right; /* or NULL */
    GBytes *bytes[BYTES_COUNT]; /* as a runner takes and gives them, and as JSON */
    int64_t value_count;
    int64_t tag;       /* what the generator says of it: a size, or a shape */
    const char *place; /* "two_sum.txt:7" */
} Case;

typedef struct {
    GPtrArray *cases;
    const char *inputs; /* a path */
    Limits limits;
    /* Where the judge chose how many there are, the rest are left out once they have taken this
     * long together. The limits are then for one case. */
    double enough_s;
} CaseSet;

/* Counts its references. The example must fit the interface. */
Case *case_new(const Interface *interface, const Example *example);
/* Takes the bytes. */
Case *case_new_generated(const Interface *interface, GBytes *const bytes[BYTES_COUNT]);
/* Gives a generated case its answer. */
void case_expect(Case *each, json_t *answer);
void case_unref(Case *each);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Case, case_unref)
static inline size_t case_size(const Case *each) {
    return g_bytes_get_size(each->bytes[BYTES_INPUT]);
}

const json_t *case_input(const Case *each);
const json_t *case_expected(const Case *each);
/* "nums = [2,7], target = 9", shortened. */
const char *case_input_text(const Case *each);
bool case_is_shortened(const Case *each);
/* All of it, a value on each line, as LeetCode's test box takes it. The calls of a class end at
 * that one. */
const char *case_whole_text(const Case *each, int last_call);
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
