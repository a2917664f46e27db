#include "explain/prints.h"

#include <string.h>

enum { LINE_WIDTH = 92, BYTES_PER_LINE = 400 };

const char *prints_text(const Run *run, int index, int most_lines) {
    size_t size = 0;
    int64_t total = 0;
    const char *bytes = run_prints(run, index, (size_t)most_lines * BYTES_PER_LINE, &size, &total);
    if (size == 0) return NULL;
    const char *end = bytes + size - (bytes[size - 1] == '\n'), *text = NULL;
    for (int line = 0; end && line < most_lines; line++) {
        const char *newline = memrchr(bytes, '\n', (size_t)(end - bytes)),
                   *start = newline ? newline + 1 : bytes;
        const char *shown = shortened(printable_bytes(start, (size_t)(end - start)), LINE_WIDTH);
        text = text ? say("%s\n%s", shown, text) : shown;
        end = newline;
    }
    return end || total > (int64_t)size ? say("... (%s in all)\n%s", size_text(total), text) : text;
}
