/* The steps that every part of an audit is made of. Each that returns bool says whether the audit
 * can go on. */
#ifndef CJUDGE_RUNNER_AUDITOR_H
#define CJUDGE_RUNNER_AUDITOR_H

#include "runner/audit.h"

/* What the caller does with a block. */
typedef enum {
    DUTY_READ, /* a char* result: nobody frees it */
    DUTY_FREE, /* it says so, although LeetCode is known to accept blocks that it could not */
} Duty;

/* A place in the answer, and the memory that holds its value. */
typedef struct {
    Path path;
    Shape shape;
    const void *slot;
} Item;

/* The parts of a Fault that differ from one check to the next. */
typedef struct {
    FaultKind kind;
    bool survivable;
    int64_t claimed, available, string_length, room, node_size;
    int input_node, input_value;
    Path earlier_path;
    const void *earlier_slot;
} Flaw;

typedef struct {
    const Job *job;
    const Call *call;
    Buffer *answer;
    int64_t value_count;

    int64_t ancestors_visited;
    bool has_survived_fault;
    int forced_lengths;
    const int *lengths;
} Audit;

static inline const void *item_pointer(Item item) {
    return *(const void *const *)item.slot;
}

/* Records a flaw of the item. `about` is the address to describe with it. */
bool audit_flaw(Audit *audit, Item item, const void *about, Flaw flaw);
/* The link in `slot`, one step on from a node. */
Item item_step(Item node, int step, const void *slot);
bool item_is_written(Item item);
bool audit_written(Audit *audit, Item item);
/* Checks the item's pointer, and gives the bytes that can be read from it. */
bool audit_follow(Audit *audit, Item item, Duty duty, size_t *room);
bool audit_count(Audit *audit, Item item, int64_t count);

void audit_send(Audit *audit, const void *bytes, size_t size);
void audit_send_number(Audit *audit, int64_t number);
/* Sends the item's block to be drawn, if the job asks for that and it is among the first. */
void audit_picture(const Audit *audit, Item item, int64_t count);

/* audit.c: checks that the array is a block with that many items, all written. */
bool audit_block(Audit *audit, Item array, int64_t count, Duty duty);
/* audit_nodes.c */
bool audit_nodes(Audit *audit, Item root);

#endif
