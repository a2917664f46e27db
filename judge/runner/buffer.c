#include "runner/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "runner/records.h"

void *resize(void *block, size_t size) {
    void *resized = block ? realloc(block, size) : malloc(size);
    if (!resized) runner_fail("out of memory");
    return resized;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    if (size == 0) return;
    if (buffer->size + size > buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size);
        buffer->bytes = resize(buffer->bytes, buffer->capacity);
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}
