/* What outlives one judgement: a private scratch folder, and the runners and Python once they have
 * booted. */
#ifndef CJUDGE_RUN_SESSION_H
#define CJUDGE_RUN_SESSION_H

#include "answers/python.h"
#include "system/scratch.h"

typedef enum {
    LANE_SANITIZED,
    LANE_VALGRIND,
    LANE_ORIGINS, /* Valgrind with --track-origins, only to explain a failure */
    LANE_COUNT,
} Lane;

typedef struct {
    Scratch scratch;
    bool verbose;
    ForkServer runners[LANE_COUNT];
    Python python;
} Session;

/* Release the session even after a failure. It must not move. */
Failure session_init(Session *session, bool verbose);
/* Starts afresh if something has cleaned the scratch folder away. */
Failure session_recover(Session *session);
/* Kills the runners without waiting, so that they die while other clean-up goes on. */
void session_dismiss_runners(Session *session);
void session_release(Session *session);

/* Starts the lane's runner unless it is up. It boots in the background. */
Failure session_boot(Session *session, Lane lane);
/* Whether Valgrind is booting and should not have to share its core. */
bool session_is_short_of_cores(const Session *session);

/* Ends the runner, and returns what it printed. */
const char *session_drop_runner(Session *session, Lane lane);
const char *session_memcheck_path(const Session *session, pid_t job);
const char *sanitizer_options(bool under_debugger, bool verbose);

#endif
