/* Advice that fails nothing. */
#ifndef CJUDGE_REPORT_NOTES_H
#define CJUDGE_REPORT_NOTES_H

#include "report/judgement.h"

/* Also sets `scaffolding`. */
void add_program_notes(Judgement *judgement, const Program *program, const Interface *interface);

#endif
