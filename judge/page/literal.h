/* Reads one value as problem pages write it. That is JSON but for a few habits, which are mended
 * before Jansson sees it: other quotes, Python's True, `_` for an unused slot, Markdown escapes. */
#ifndef CJUDGE_PAGE_LITERAL_H
#define CJUDGE_PAGE_LITERAL_H

#include "value/value.h"

enum { MAX_NESTING = 8 };

bool literal_starts_at(const char *text);
/* Moves `*text` past the value, or on failure to the place of the fault. `*budget` is how many more
 * values the file may hold. */
Failure literal_read(const char **text, int64_t *budget, json_t **value);
/* The value that the text starts with. NULL if it has none, or is NULL itself. */
json_t *literal_or_null(const char *text);

#endif
