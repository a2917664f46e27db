/* Writes a stopped solution's values briefly. Text that does not fit is cut off. */
#ifndef CJUDGE_RUNNER_STEP_TEXT_H
#define CJUDGE_RUNNER_STEP_TEXT_H

#include "runner/step_memory.h"

enum { SHOWN_ITEMS = 12, SHOWN_CHARACTERS = 40, FOLLOWED_DEPTH = 2 };

typedef struct {
    char text[sizeof((Step *)0)->value];
} Text;

__attribute__((format(printf, 2, 3))) void text_add(Text *text, const char *format, ...);
/* `depth` is how far inside another value this one is. */
void add_value(Text *text, const char *at, int type, int depth);
void add_row(Text *text, Row row, int depth);

#endif
