#include "runner/table.h"

#include <stdlib.h>
#include <string.h>

#include "runner/records.h"

enum { LEAST_CAPACITY = 64 };

static Entry *probe(const Table *table, const void *address) {
    size_t hash = (uintptr_t)address * 0x9E3779B97F4A7C15U >> 32;
    for (;; hash++) {
        Entry *entry = &table->entries[hash & (table->capacity - 1)];
        if (!entry->address || entry->address == address) return entry;
    }
}

Entry *table_find(const Table *table, const void *address) {
    Entry *entry = table->count ? probe(table, address) : NULL;
    return entry && entry->address ? entry : NULL;
}

void table_reserve(Table *table, size_t more) {
    size_t needed = (table->count + more) * 4 / 3 + 1;
    if (needed <= table->capacity) return;
    Table grown = {.capacity = LEAST_CAPACITY, .count = table->count};
    while (grown.capacity < needed) grown.capacity *= 2;
    grown.entries = calloc(grown.capacity, sizeof(Entry));
    if (!grown.entries) runner_fail("out of memory");
    for (size_t i = 0; i < table->capacity; i++)
        if (table->entries[i].address)
            *probe(&grown, table->entries[i].address) = table->entries[i];
    free(table->entries);
    *table = grown;
}

Entry *table_add(Table *table, const void *address) {
    table_reserve(table, 1);
    Entry *entry = probe(table, address);
    if (!entry->address) {
        entry->address = address;
        table->count++;
    }
    return entry;
}

void table_clear(Table *table) {
    if (table->capacity > LEAST_CAPACITY) table_release(table);
    if (table->count > 0) memset(table->entries, 0, table->capacity * sizeof(Entry));
    table->count = 0;
}

void table_release(Table *table) {
    free(table->entries);
    *table = (Table){0};
}
