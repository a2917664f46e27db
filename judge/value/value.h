/* Inputs and answers are JSON values, as a page writes them. A char is a string of one byte, and
 * nodes are an array in the notation of their kind. */
#ifndef CJUDGE_VALUE_VALUE_H
#define CJUDGE_VALUE_VALUE_H

#include <jansson.h>

#include "protocol.h"
#include "system/text.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

enum { QUOTED_WIDTH = 40 };

/* Why the value cannot have this shape, or NULL if it can. */
const char *value_misfit(const json_t *value, Shape shape);
/* Drops the nulls that end a tree, so that equal values have one spelling. */
void value_trim(json_t *value, Shape shape);
bool value_is_in(const json_t *value, json_int_t least, json_int_t most);
/* The # that ends a level. No other value is an object. */
#define value_level_end json_object
#define value_is_level_end json_is_object
int64_t value_count(const json_t *value);
/* As a problem page writes it, cut to about `width` characters. */
const char *value_text(const json_t *value, size_t width);
/* The same, and if it was cut, what it is like: "[7,7,...] (100000 items, all 7)". */
const char *value_described(const json_t *value, size_t width);
/* A string from any bytes. Invalid UTF-8 becomes U+FFFD. */
json_t *value_string(const char *bytes, size_t size);
/* A string member of an object as a phrase, or NULL. */
const char *member_text(const json_t *object, const char *key);

#endif
