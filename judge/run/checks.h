/* The one place that knows what the sanitizers call their checks. */
#ifndef CJUDGE_RUN_CHECKS_H
#define CJUDGE_RUN_CHECKS_H

#include "protocol.h"

Check check_named(const char *code);

#endif
