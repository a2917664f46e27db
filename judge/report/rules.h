/* What --rules prints. */
#ifndef CJUDGE_REPORT_RULES_H
#define CJUDGE_REPORT_RULES_H

#include "problem/problem.h"

const char *rules_text(const Problem *problem);

#endif
