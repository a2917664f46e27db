/* What --rules prints. */
#ifndef CJUDGE_REPORT_RULES_H
#define CJUDGE_REPORT_RULES_H

#include "hidden/suite.h"

const char *rules_text(const Suite *suite);

#endif
