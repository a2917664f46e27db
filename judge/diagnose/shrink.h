/* Makes a generated input that failed smaller, and measures how a slow one's time grows. */
#ifndef CJUDGE_DIAGNOSE_SHRINK_H
#define CJUDGE_DIAGNOSE_SHRINK_H

#include "problem/hidden.h"
#include "run/lanes.h"

/* If the last trial failed on a generated input, and a simpler one has the same fault, adds a trial
 * of the simplest that is found in about a second. */
Failure shrink_failure(Lanes *lanes, const Generator *generator);

/* How many times as large and as long. All 0 if it could not be measured. */
typedef struct {
    double size, time;
} Growth;

Growth measure_growth(const Trial *trial, const Generator *generator);

#endif
