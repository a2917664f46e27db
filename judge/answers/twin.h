/* A reference in C: a second Program, built and run as the solution is. */
#ifndef CJUDGE_ANSWERS_TWIN_H
#define CJUDGE_ANSWERS_TWIN_H

#include "answers/replies.h"
#include "compile/program.h"
#include "run/session.h"

typedef struct {
    Session *session;
    Program program;
    Interface interface; /* the solution's, with this file's functions */
} Twin;

/* Builds the file in a new folder inside `directory`. Release the twin even after a failure. It
 * must not move. */
Failure twin_init(Twin *twin, const char *path, const Interface *interface, Session *session,
                  const char *directory);
Failure twin_solve(Twin *twin, const CaseSet *cases, Steps steps, Replies *replies);
void twin_release(Twin *twin);

#endif
