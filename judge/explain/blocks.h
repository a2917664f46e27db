#ifndef CJUDGE_EXPLAIN_BLOCKS_H
#define CJUDGE_EXPLAIN_BLOCKS_H

#include "run/run.h"

/* The tree of blocks that came back, each with its size and origin, or NULL if there were none. */
const char *blocks_picture(const Run *run);

#endif
