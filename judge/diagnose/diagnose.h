/* Decides, from both lanes and a few reruns, which fault is the root cause. */
#ifndef CJUDGE_DIAGNOSE_DIAGNOSE_H
#define CJUDGE_DIAGNOSE_DIAGNOSE_H

#include "diagnose/cause.h"
#include "run/memcheck.h"
#include "run/trial.h"

enum { MAX_CAUSES = 2 };

typedef struct {
    int count;
    Cause causes[MAX_CAUSES]; /* the root cause first */
    const char *raw;          /* Valgrind's own words about them, or NULL */
} Diagnosis;

/* Waits for Valgrind as far as it can matter. Fails if the trial passed and Valgrind did not reach
 * the end. */
Failure diagnose(const Trial *trial, Memcheck *memcheck, Diagnosis *diagnosis);

#endif
