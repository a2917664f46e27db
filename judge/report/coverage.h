/* Says what a judgement covered, and what it could not. */
#ifndef CJUDGE_REPORT_COVERAGE_H
#define CJUDGE_REPORT_COVERAGE_H

#include "diagnose/timing.h"
#include "report/judgement.h"

void count_cases(Judgement *judgement, const Lanes *lanes);
/* For an Accepted: each budget that ran out, and how to have more answers compared. */
void add_coverage_notes(Judgement *judgement, const Lanes *lanes);
void add_slowness_note(Judgement *judgement, const Slowness *slowness, const Source *source);
/* The name of the user's Python file, whether or not it exists. */
const char *python_name(const Judgement *judgement);

#endif
