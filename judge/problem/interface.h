/* What the judge calls, and how it compares the answers.
 *
 * An input is the array of values that a page shows, and it stands for a list of calls. For a
 * function that is one call. A class has two values, the names and the arguments of its calls, and
 * its answer is an array with a result for each. */
#ifndef CJUDGE_PROBLEM_INTERFACE_H
#define CJUDGE_PROBLEM_INTERFACE_H

#include "compile/functions.h"
#include "forms/forms.h"
#include "problem/comparison.h"

typedef struct {
    const char *name; /* as a page writes it */
    const Function *function;
    Signature signature;
    /* The user's own names. */
    const char *argument_names[MAX_ARGUMENTS], *lengths_names[MAX_ARGUMENTS];
    const char *size_name, *columns_name;
    const char *value_names[MAX_ARGUMENTS]; /* the page's, or else those */
} Method;

typedef struct {
    int method_count;
    Method methods[MAX_METHODS]; /* a class's constructor is the first, and its Free the last */
    const Form *form;            /* or NULL. Its method has the page's values for arguments */
    const Function *partner;     /* the second function of a round trip, or NULL */
    Comparison comparison;
} Interface;

typedef struct {
    const Method *method;
    const json_t *arguments;
} Call;

static inline const Method *interface_entry(const Interface *interface) {
    return &interface->methods[0];
}

static inline bool interface_is_class(const Interface *interface) {
    return interface_entry(interface)->signature.role == ROLE_CONSTRUCTOR;
}

/* NULL if there is none of that name. */
const Method *interface_method(const Interface *interface, const char *name);

bool interface_uses(const Interface *interface, Element element);

/* The calls that the page lists. For a class, the call at that count is its Free. */
int call_count(const Interface *interface, const json_t *input);
Call call_at(const Interface *interface, const json_t *input, int index);
json_t *call_result(const Interface *interface, const json_t *answer, int index);
/* As value_misfit and value_trim, for the results of all calls. */
const char *answer_misfit(const Interface *interface, const json_t *input, const json_t *answer);
void answer_trim(const Interface *interface, const json_t *input, json_t *answer);
/* The first call whose results differ, or -1. */
int first_differing_call(const Interface *interface, const json_t *input, const json_t *answer,
                         const json_t *expected, Order order);

typedef enum {
    MATCH_EXACT,
    MATCH_IN_FREE_ORDER,
    MATCH_OPEN_ORDER,  /* the page does not say whether this order is right */
    MATCH_OPEN_ANSWER, /* nor whether this other answer is */
    MATCH_NONE,
} Match;

static inline bool match_is_right(Match match) {
    return match == MATCH_EXACT || match == MATCH_IN_FREE_ORDER;
}

/* `also_right` is an array of answers, or NULL. */
Match answer_match(const Interface *interface, const json_t *input, const json_t *answer,
                   const json_t *expected, const json_t *also_right);
/* Sets `comparison`, once the methods are known. */
void interface_read_comparison(Interface *interface, const Page *page);

/* As protocol.h has them. The input must fit; the answer is NULL if the bytes are not one. */
GBytes *input_encode(const Interface *interface, const json_t *input);
json_t *input_decode(const Interface *interface, GBytes *encoded);
GBytes *answer_encode(const Interface *interface, const json_t *input, const json_t *answer);
/* Whether decoding gives every value back as a page wrote it. Some kinds of node do not. */
bool interface_decodes(const Interface *interface);
json_t *answer_decode(const Interface *interface, const char *bytes, size_t size);

#endif
