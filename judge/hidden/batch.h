/* Generated cases with their answers, as one request makes them and one entry of the cache holds
 * them. */
#ifndef CJUDGE_HIDDEN_BATCH_H
#define CJUDGE_HIDDEN_BATCH_H

#include "problem/case_set.h"

typedef struct {
    CaseSet cases;
    json_t *facts;    /* what the generator said of them, and what became of asking the reference */
    bool was_hurried; /* a busy machine cut it short, so it is not kept */
} Batch;

/* Returns false for a miss. */
bool batch_load(Batch *batch, const char *key, const Interface *interface);
void batch_store(const Batch *batch, const char *key);
void batch_release(Batch *batch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Batch, batch_release)

#endif
