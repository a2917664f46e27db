/* Phrases: strings that nobody frees. They live in one pool until phrases_release, which the
 * command calls between judgements. Every `const char *` that the judge returns is a phrase or a
 * literal. */
#ifndef CJUDGE_SYSTEM_TEXT_H
#define CJUDGE_SYSTEM_TEXT_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Why something could not be done, or NULL if it was. Never the solution's fault. */
typedef const char *Failure;

const char *say(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Turns a string from GLib into a phrase. NULL stays NULL. */
const char *phrase_take(char *owned);
void phrases_release(void);

/* Valid UTF-8 with no control characters: they and any invalid bytes become escapes. */
const char *printable(const char *text);
const char *printable_bytes(const char *bytes, size_t size);
/* The same, but the lines stay lines. Each after the first is indented. */
const char *printable_lines(const char *text);
/* Of valid UTF-8, in characters. */
int width_of(const char *text);
/* Cuts valid UTF-8 to `width` characters, ending in "..." if it was longer. */
const char *shortened(const char *text, long width);
/* "1 byte", "2 bytes". */
const char *counted(int64_t count, const char *noun);
/* Adds an item to "a, b" or to NULL: "a, b and c" if it is the last. */
const char *listed(const char *list, const char *item, bool is_last);
/* "512 bytes", "3.5 KB", "8 MB". */
const char *size_text(int64_t bytes);
/* Ends the text with a full stop, unless it is a question. */
const char *as_sentence(const char *text);

/* Lives as long as a phrase. */
const GRegex *compiled(const char *pattern);
/* The text may be any bytes. `capture` gives a group of the first match, or NULL. */
bool matches(const char *pattern, const char *text);
const char *capture(const char *pattern, const char *text, int group);
/* Whether the name stands in the code as a whole word. */
bool mentions(const char *code, const char *name);

#endif
