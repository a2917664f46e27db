/* Memory for the runner itself, which has no GLib: Valgrind would have to load it. */
#ifndef CJUDGE_RUNNER_BUFFER_H
#define CJUDGE_RUNNER_BUFFER_H

#include <stddef.h>

/* realloc that ends the job instead of failing. */
void *resize(void *block, size_t size);

/* Bytes that grow. A zeroed Buffer is empty; free its `bytes`. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t size);

#endif
