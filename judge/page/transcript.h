/* Reads a class's example that is written as code, with no Input and Output:
 *
 *     Counter counter = new Counter(3);
 *     counter.add(1); // returns 4
 */
#ifndef CJUDGE_PAGE_TRANSCRIPT_H
#define CJUDGE_PAGE_TRANSCRIPT_H

#include "value/value.h"

/* Gives the calls and their results as Input and Output would. False if the text has no such code,
 * or a call cannot be read. */
bool transcript_read(const char *text, json_t **input, json_t **output);

#endif
