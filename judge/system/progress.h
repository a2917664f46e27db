/* A status line on a terminal, for work that has taken over a second. */
#ifndef CJUDGE_SYSTEM_PROGRESS_H
#define CJUDGE_SYSTEM_PROGRESS_H

#include <stdbool.h>

/* Whether the descriptor is a terminal that understands escape codes. */
bool is_screen(int descriptor);

void progress_begin(void);
void progress_stage(const char *stage);
void progress_tick(void);
/* Wipes the line, so that something else can be printed. The next tick draws it again. */
void progress_clear(void);
void progress_end(void);
/* For a worker whose parent shows the progress. */
void progress_disable(void);

#endif
