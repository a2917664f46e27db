/* Decides, from both lanes and a few reruns, which fault is the root cause. */
#ifndef CJUDGE_DIAGNOSE_DIAGNOSE_H
#define CJUDGE_DIAGNOSE_DIAGNOSE_H

#include "diagnose/finding.h"
#include "run/memcheck.h"
#include "run/trial.h"

enum { MAX_FINDINGS = 2 };

typedef struct {
    int count;
    Finding findings[MAX_FINDINGS];
    const char *raw; /* Valgrind's own words about them, or NULL */
} Diagnosis;

/* Waits for Valgrind as far as it can matter. Fails if the trial passed and Valgrind did not reach
 * the end. */
Failure diagnose(const Trial *trial, Memcheck *memcheck, Diagnosis *diagnosis);

#endif
