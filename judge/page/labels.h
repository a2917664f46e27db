/* Finds the way through a pasted page: its labels, and the markup and prose around them. */
#ifndef CJUDGE_PAGE_LABELS_H
#define CJUDGE_PAGE_LABELS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    LABEL_NONE,
    LABEL_INPUT,
    LABEL_OUTPUT,
    LABEL_EXPECTED,
    LABEL_COMPARE,
    LABEL_EXAMPLE,
    LABEL_PRINTS,     /* the Stdout of a failed test */
    LABEL_TABLE,      /* a table's Input and Output columns */
    LABEL_LAST_INPUT, /* the panel of a crash, which has no answer */
    LABEL_GARBLED,    /* it looks like an example, but cannot be read as one */
} Label;

/* Moves `*at` past the next label, or to the end, and `*prose_end` up to it. */
Label page_next_label(const char *page, const char **at, const char **prose_end);
/* Skips spaces, Markdown emphasis and code marks, and HTML tags. */
const char *page_skip_markup(const char *at, bool across_lines);
/* Skips one comma or semicolon, and the markup after it. */
const char *page_skip_separator(const char *at);
/* Each skips that word, if it stands here. */
const char *page_skip_or(const char *at);
const char *page_skip_return(const char *at);
/* Skips to the Output that follows a solution's prints. */
const char *page_skip_prints(const char *page, const char *at);
/* If "name =" stands here, returns what follows it. */
const char *page_name_at(const char *at, size_t *length);
/* Whether what follows a value on its line is plainly no part of it. */
bool page_ends_value(const char *at);

#endif
