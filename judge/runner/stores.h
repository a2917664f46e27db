/* Remembers which code last wrote to each address.
 *
 * The traced build is compiled with -fsanitize=thread only for the calls that gcc then puts before
 * each access. They arrive here: ThreadSanitizer itself is never loaded. In any other build
 * nothing is known and every answer is 0. */
#ifndef CJUDGE_RUNNER_STORES_H
#define CJUDGE_RUNNER_STORES_H

#include "protocol.h"

void stores_watch_return(int line);
void stores_begin_case(void);
void stores_begin_call(const int *size_slot);
uint64_t stores_last(const void *address);
/* The call of the function that made that store. */
uint64_t stores_last_caller(const void *address);
int stores_return_line(void);

#endif
