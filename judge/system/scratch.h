/* A private temporary folder. Its owner holds a lock on it, so that a later run can tell one that a
 * killed judge left behind. */
#ifndef CJUDGE_SYSTEM_SCRATCH_H
#define CJUDGE_SYSTEM_SCRATCH_H

#include "system/text.h"

typedef struct {
    char *path; /* NULL if there is none */
    int lock;
} Scratch;

Failure scratch_create(Scratch *scratch);
bool scratch_is_intact(const Scratch *scratch);
/* Also removes those that killed judges left. */
void scratch_remove(Scratch *scratch);

#endif
