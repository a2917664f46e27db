/* A file on its way from source to something that can run: builds, functions, problem, inputs. */
#ifndef CJUDGE_RUN_SUBMISSION_H
#define CJUDGE_RUN_SUBMISSION_H

#include "compile/build.h"
#include "compile/diagnostics.h"
#include "compile/variables.h"
#include "problem/problem.h"
#include "run/session.h"

typedef struct {
    Session *session;
    const char *directory;
    Source source;
    Recipe recipe;
    Build plain_build, sanitized_build;
    const Build *failed_build;
    GArray *diagnostics;      /* of the plain build, or of the one that failed */
    GArray *flow_diagnostics; /* what -O2 noticed; only good to explain a failure */
    Object plain, sanitized;
    GPtrArray *functions;
    Problem problem;
    const char *inputs;
    Limits limits;
} Submission;

/* Starts the builds. Release the submission even after a failure. It must not move. */
Failure submission_init(Submission *submission, Session *session, const char *path);
/* Each step waits for its build, and sets `failed_build` if that did not compile. */
Failure submission_finish_plain(Submission *submission);
Failure submission_find_problem(Submission *submission, ProblemRequest request);
Failure submission_finish_sanitized(Submission *submission);
/* One more build. Returns whether it compiled; then the caller releases the object. */
bool submission_build(const Submission *submission, BuildKind kind, Object *object);
void submission_release(Submission *submission);

#endif
