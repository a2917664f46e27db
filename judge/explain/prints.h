#ifndef CJUDGE_EXPLAIN_PRINTS_H
#define CJUDGE_EXPLAIN_PRINTS_H

#include "run/run.h"

/* The last lines that the solution printed in one case, safe for a terminal, or NULL. */
const char *prints_text(const Run *run, int index, int most_lines);

#endif
