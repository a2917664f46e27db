/* Checks each pointer of an answer before following it, and encodes the values. */
#ifndef CJUDGE_RUNNER_AUDIT_H
#define CJUDGE_RUNNER_AUDIT_H

#include "runner/call.h"

/* Records the first fault that leaves the answer readable and the one that does not, and marks the
 * blocks that the caller must free. Returns whether the answer was readable. */
bool audit_answer(const Job *job, const Call *call, bool is_last_case, Buffer *answer);

#endif
