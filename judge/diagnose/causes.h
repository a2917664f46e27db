/* Causes that hide behind other symptoms. Each function tests for one by experiment, and gives
 * KIND_NONE unless a rerun confirms it. `index` is the case that went wrong. */
#ifndef CJUDGE_DIAGNOSE_CAUSES_H
#define CJUDGE_DIAGNOSE_CAUSES_H

#include "diagnose/experiment.h"

/* cause_stale.c */
Finding find_stale_state(const Trial *trial, int index);

/* cause_sizes.c */
Finding find_size_read_unset(const Trial *trial, int index);
Finding find_wrong_size(const Trial *trial, int index);
Finding find_wrong_lengths(const Trial *trial, int index);

#endif
