/* Limits of the machine that would look like a fault of the solution. Each gives the cause, or
 * NULL. */
#ifndef CJUDGE_SYSTEM_MACHINE_H
#define CJUDGE_SYSTEM_MACHINE_H

#include "system/text.h"

/* Raises our own limits as far as they go. Fails if a judgement cannot fit in them, or in the
 * folder. */
Failure machine_prepare(const char *directory);
Failure machine_is_full(const char *directory);
Failure machine_lacks_stack(size_t bytes);

#endif
