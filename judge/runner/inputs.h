/* Builds the inputs of a case in exact-size heap blocks, which are listed in case_blocks. */
#ifndef CJUDGE_RUNNER_INPUTS_H
#define CJUDGE_RUNNER_INPUTS_H

#include "protocol.h"

typedef union {
    void *pointer;
    int64_t integer;
    double real;
} Word;

typedef struct {
    Word value;
    int count;
    int *lengths;
} Argument;

typedef struct {
    const Job *job;
    const char *next;
    int method, argument; /* that are being built */
} Decoder;

int64_t inputs_number(const char **next);
void *inputs_block(const Decoder *decoder, size_t size, Owner owner);
Argument inputs_argument(Decoder *decoder, Shape shape);
/* Of the nodes that the solution is to copy: the number of this one, and of the first that is not
 * as it was built. Each may be NO_NODE. */
int inputs_original_number(const void *node);
int inputs_changed_original(void);
int inputs_original_value(int number);
/* Frees the inputs that the solution has not freed, and the blocks that the audit took. */
void inputs_release(void);

#endif
