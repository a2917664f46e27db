/* The runner's side of forms.h. */
#ifndef CJUDGE_FORMS_DRIVERS_H
#define CJUDGE_FORMS_DRIVERS_H

#include "protocol.h"

/* Returns the job's driver, to call in place of its entry, or NULL if it has none. */
void *driver_prepare(const Job *job, char *base);

#endif
