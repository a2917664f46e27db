/* What /proc says about running processes. */
#ifndef CJUDGE_SYSTEM_USAGE_H
#define CJUDGE_SYSTEM_USAGE_H

#include <glib.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    double cpu_s;     /* with its descendants */
    double queued_s;  /* spent waiting for a free core */
    int64_t resident; /* of the largest among them */
} Usage;

Usage usage_of(pid_t process);
/* An array of pid_t, for the caller to free. */
GArray *children_of(pid_t process);

#endif
