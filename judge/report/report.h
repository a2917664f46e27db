/* The only code that turns a Judgement into output. */
#ifndef CJUDGE_REPORT_REPORT_H
#define CJUDGE_REPORT_REPORT_H

#include "report/judgement.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_QUICKFIX } Format;

/* Each ends in a newline. */
const char *report_line(const Judgement *judgement, bool color, int name_width);
const char *report_json(const Judgement *judgement);

/* As gcc prints its errors, for editors. */
const char *report_quickfix(const Judgement *judgement);
/* The lines that the text takes. */
int report_height(const Judgement *judgement);

/* Whether standard output is a terminal that wants colour. */
bool report_wants_color(void);
/* Says why on standard error, and returns EXIT_NOT_JUDGED. */
int report_refusal(Failure failure);
/* The report on standard output, and on standard error why the file could not be judged. */
void report_print(const Judgement *judgement, Format format);

#endif
