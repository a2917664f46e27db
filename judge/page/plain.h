/* Turns a page's prose, whether it was saved as text, Markdown or HTML, into plain lines. */
#ifndef CJUDGE_PAGE_PLAIN_H
#define CJUDGE_PAGE_PLAIN_H

#include <stddef.h>

/* Ends a line where the file has only a tag, so that '\n' still counts the file's lines. */
#define SOFT_BREAK "\f"

/* A copy to free, with plain newlines and spaces in place of their look-alikes. HTML loses its
 * entities and emphasis. No value changes, so the examples are read from this. */
char *plain_spaces(const char *page);
/* A copy to free, with no markup or list marks, and with ASCII for signs and punctuation. */
char *plain_prose(const char *text, size_t size);

#endif
