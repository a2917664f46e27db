/* Makes a batch in two steps: Python makes the inputs, and then the reference answers them. */
#ifndef CJUDGE_HIDDEN_MAKING_H
#define CJUDGE_HIDDEN_MAKING_H

#include "answers/reference.h"
#include "hidden/batch.h"

typedef struct {
    Reference *reference;
    const Page *page; /* whose rules hold */
    bool is_built_in;
    /* Where the page bounds the answer, only an input whose answer is known to fit is allowed. */
    bool needs_answer;
    int64_t answer_limit;
    bool needs_vetting;     /* the page forbids calls that only the reference can tell */
    bool reference_forbids; /* some inputs, so one that it never saw may be forbidden too */
} Generator;

/* Takes `details`, further fields of the request, which may be NULL. The caller owns the result. */
json_t *generator_request(const Generator *generator, const char *action, json_t *details);
Failure batch_make(Batch *batch, const Generator *generator, const json_t *request);
/* Leaves out the inputs that the answers show to be forbidden. Adds to the facts: how many were
 * "forbidden", "unvetted" and "out_of_bounds", whether the reference "forbids" any itself, and the
 * first "error". */
Failure batch_answer(Batch *batch, const Generator *generator, Steps steps);
/* Where one answer covers most of the batch, adds inputs with others. */
Failure batch_balance(Batch *batch, const Generator *generator, Steps steps);

static inline int batch_count(const Batch *batch, const char *fact) {
    return (int)json_integer_value(json_object_get(batch->facts, fact));
}

#endif
