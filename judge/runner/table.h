/* A hash table from addresses to what is known of them. A zeroed Table is empty. */
#ifndef CJUDGE_RUNNER_TABLE_H
#define CJUDGE_RUNNER_TABLE_H

#include "protocol.h"
#include "runner/buffer.h"

typedef struct {
    const void *address;
    const void *referrer; /* the slot that held the address, or the code that wrote to it */
    Path path;
    uint32_t walk; /* which list, tree or array it was last seen in; 0 if in none */
    int32_t node;  /* its number in that walk */
    uint8_t owner, method, argument;
    bool to_free, is_empty, is_kept;
} Entry;

typedef struct {
    Entry *entries;
    size_t capacity, count;
} Table;

/* An entry stays where it is until the next table_add or table_reserve. */
Entry *table_find(const Table *table, const void *address);
Entry *table_add(Table *table, const void *address);
void table_reserve(Table *table, size_t more);
/* Keeps a small one's memory, as fresh blocks are slow to come by under AddressSanitizer. */
void table_clear(Table *table);
void table_release(Table *table);

#endif
