/* Values that are costly to make, in files under XDG_CACHE_HOME. Nothing depends on it: an entry
 * that is missing, damaged or cannot be written is only a miss. The oldest go when it grows too
 * large. */
#ifndef CJUDGE_SYSTEM_CACHE_H
#define CJUDGE_SYSTEM_CACHE_H

#include "system/text.h"

/* A hash of the text, which may name other hashes. */
const char *cache_key(const char *text);
/* A hash of what the files hold. */
const char *files_digest(const char *const *paths, size_t count);

/* NULL for a miss. `key` is a hash of all that the value depends on. The caller owns the value. */
GVariant *cache_find(const char *key, const GVariantType *type);
void cache_store(const char *key, GVariant *value);

#endif
