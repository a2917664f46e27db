/* Whether a solution is slow, how its time grows, and where it goes. */
#ifndef CJUDGE_DIAGNOSE_TIMING_H
#define CJUDGE_DIAGNOSE_TIMING_H

#include "run/lanes.h"

/* How many times as large and as long. All 0 if it could not be measured. */
typedef struct {
    double size, time;
} Growth;

typedef struct {
    const Case *on; /* the slowest input, or NULL if the solution is fast */
    double seconds;
    Growth growth;
    int hot_line; /* or 0 */
} Slowness;

Growth measure_growth(const Lanes *lanes, const Case *slow);
/* After a pass. */
Slowness find_slowness(const Lanes *lanes);

#endif
