/* Values that are costly to make, in files under XDG_CACHE_HOME. Nothing depends on it: an entry
 * that is missing, damaged or cannot be written is only a miss. The oldest go when it grows too
 * large. */
#ifndef CJUDGE_SYSTEM_CACHE_H
#define CJUDGE_SYSTEM_CACHE_H

#include "system/text.h"

/* NULL for a miss. `key` is a hash of all that the value depends on. The caller owns the value. */
GVariant *cache_find(const char *key, const GVariantType *type);
void cache_store(const char *key, GVariant *value);

#endif
