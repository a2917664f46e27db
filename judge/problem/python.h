/* Requests to tools/reference/server.py, which starts when the first is made. */
#ifndef CJUDGE_PROBLEM_PYTHON_H
#define CJUDGE_PROBLEM_PYTHON_H

#include "system/fork_server.h"
#include "value/value.h"

typedef struct {
    ForkServer server;
    const char *directory; /* outlives it */
} Python;

/* Gives the reply, which the caller owns. The failure is one that Python named, or why it did not
 * reply within about that CPU time. */
Failure python_ask(Python *python, const json_t *request, double seconds, json_t **reply);

#endif
