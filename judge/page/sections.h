/* Cuts a page into its parts, and their prose into plain sentences. */
#ifndef CJUDGE_PAGE_SECTIONS_H
#define CJUDGE_PAGE_SECTIONS_H

#include "system/text.h"

typedef enum {
    PART_DESCRIPTION,
    PART_EXAMPLES,
    PART_CONSTRAINTS,
    PART_AFTERWORD, /* a follow-up, or a site's hints and figures */
    PART_DISCUSSION,
} Part;

typedef struct {
    const char *words;
    int line;
    Part part;
} Sentence;

typedef struct {
    Part part;                          /* that the text has reached */
    GString *description, *constraints; /* a sentence on each line; the second may be NULL */
    size_t bytes_read;
} Sections;

/* Ends the page where a README's solutions begin, and returns what follows its front matter. */
const char *sections_trim(char *page);
/* "1. Two Sum", or NULL. */
const char *sections_title(const char *page);
/* Takes the text between two labels, which starts on that line. Returns its Sentences, to free. */
GArray *sections_add(Sections *sections, const char *text, size_t size, int line);
void sections_start_example(Sections *sections);

#endif
