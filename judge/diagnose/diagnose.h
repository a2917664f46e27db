/* Decides, from both lanes and a few reruns, which fault is the root cause. */
#ifndef CJUDGE_DIAGNOSE_DIAGNOSE_H
#define CJUDGE_DIAGNOSE_DIAGNOSE_H

#include "diagnose/cause.h"
#include "run/lanes.h"

enum { MAX_CAUSES = 2 };

typedef struct {
    int count;
    Cause causes[MAX_CAUSES]; /* the root cause first */
    const char *raw;          /* Valgrind's own words about them, or NULL */
    Slowness slowness;        /* of a pass */
    Failure unchecked;        /* why Valgrind could not vouch for a pass */
} Diagnosis;

/* Waits for Valgrind as far as it can matter. Fails if the trials passed and Valgrind could finish
 * no case, or if the machine is to blame. */
Failure diagnose(Lanes *lanes, Diagnosis *diagnosis);

/* The trial's fault, if it may be one that LeetCode's build lets through. Else CAUSE_NONE. */
Cause find_extra_fault(const Trial *trial);
/* Whether that fault stands, now that the lanes have run without the extra checks. */
bool extra_fault_stands(const Cause *extra, const Lanes *lanes);

#endif
