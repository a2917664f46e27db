/* Makes a generated input that failed smaller. */
#ifndef CJUDGE_DIAGNOSE_SHRINK_H
#define CJUDGE_DIAGNOSE_SHRINK_H

#include "run/lanes.h"

/* If the last trial failed on a generated input, and a simpler one has the same fault, adds a trial
 * of the simplest that is found. */
Failure shrink_failure(Lanes *lanes);

#endif
