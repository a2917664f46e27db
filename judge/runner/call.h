/* One call of the solution: builds its arguments, makes the call and frees what it leaves. */
#ifndef CJUDGE_RUNNER_CALL_H
#define CJUDGE_RUNNER_CALL_H

#include "protocol.h"

/* What fresh heap memory holds under ASan, and so what the out-parameters are poisoned with. */
#define UNSET_INT ((int)0xBEBEBEBE)
#define UNSET_POINTER ((uintptr_t)0xBEBEBEBEBEBEBEBE)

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
    const Signature *signature;
    Argument arguments[MAX_ARGUMENTS];
    int *size_slot; /* each slot is a block of its own, so that a step past it is caught */
    int **columns_slot;
    Word returned;
} Call;

/* Each input goes into exact-size heap blocks, which are listed in case_blocks. */
void call_init(Call *call, const Job *job, const char *encoded_case);
void call_make(Call *call, void *entry, Measures *measures);
/* Frees the inputs that the solution has not freed, and the blocks that the audit took. */
void call_release(Call *call);

#endif
