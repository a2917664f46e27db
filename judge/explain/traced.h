/* Adds what the code did to a finding: facts, and no guess at the bug. */
#ifndef CJUDGE_EXPLAIN_TRACED_H
#define CJUDGE_EXPLAIN_TRACED_H

#include "explain/explain.h"

/* For a wrong answer. `most_lines` is what the report has room for. */
void add_story(Finding *finding, const Cause *cause, const Trial *trial, int most_lines);
/* All that the case does in that call, for --trace, or NULL. */
const char *whole_story(const Workload *workload, const Case *on, int call, const json_t *answer);
/* A sentence, if on some example one call makes the same recursive call twice, or else NULL. */
const char *repeated_call_text(const Workload *workload, int *line);

#endif
