/* Writes the file of step_protocol.h, from the DWARF of the -O0 build. */
#ifndef CJUDGE_TRACE_PLAN_H
#define CJUDGE_TRACE_PLAN_H

#include "compile/program.h"
#include "step_protocol.h"

/* Fills in the plan's counts. */
Failure step_plan_write(const Program *program, StepPlan plan, const char *path);

#endif
