#ifndef CJUDGE_EXPLAIN_BLOCKS_H
#define CJUDGE_EXPLAIN_BLOCKS_H

#include "run/run.h"

/* The blocks that came back, drawn with their contents, sizes and origins, or NULL if there were
 * none. */
const char *blocks_picture(const Run *run);

#endif
