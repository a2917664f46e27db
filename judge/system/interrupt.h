/* Ctrl-C, and a new save in watch mode, end a judgement in the same way: every wait returns at
 * once, the judgement cleans up as usual and its result is thrown away. */
#ifndef CJUDGE_SYSTEM_INTERRUPT_H
#define CJUDGE_SYSTEM_INTERRUPT_H

#include <stdbool.h>

void interrupt_init(void);
/* `is_outdated` is asked often while waiting. NULL stops that. */
void interrupt_when(bool (*is_outdated)(void *data), void *data);
bool interrupt_pending(void);
/* The signal that asked the program to end, or 0. */
int interrupt_signal(void);
/* Forgets the signal, when it was meant for a program that shared the terminal. */
void interrupt_forget(void);
/* Dies of that signal, if there was one, so that a calling shell stops too. */
void interrupt_finish(void);

#endif
