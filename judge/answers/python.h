/* Requests to tools/reference/server.py, which starts when the first is made. */
#ifndef CJUDGE_PROBLEM_PYTHON_H
#define CJUDGE_PROBLEM_PYTHON_H

#include "problem/interface.h"
#include "system/fork_server.h"
#include "value/value.h"

typedef struct {
    ForkServer server;
    const char *directory; /* outlives it */
} Python;

typedef struct {
    json_t *fields;
    GPtrArray *lines; /* of GBytes */
} Message;

void message_release(Message *message);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Message, message_release)

/* What every request starts with. `script` is the reference that it is about, or NULL. The caller
 * owns it. */
json_t *python_request(const char *action, const char *script, const Interface *interface);
/* The failure is one that Python named, or why it did not reply within about that CPU time.
 * Release the reply either way. */
Failure python_ask(Python *python, const json_t *request, double seconds, Message *reply);
/* A hash of the Python that makes and answers inputs. */
const char *python_digest(void);

#endif
