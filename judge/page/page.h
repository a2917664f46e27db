/* The one format for cases, generated or pasted: a problem page. Everything but the labelled
 * lines is prose. */
#ifndef CJUDGE_PAGE_PAGE_H
#define CJUDGE_PAGE_PAGE_H

#include "page/prose.h"
#include "page/rulings.h"

/* Stands for the file of a case that came from the command line. */
#define INPUT_OPTION "--input"

enum { MAX_CASE_FILE_BYTES = 64 << 20, MAX_CASES = 10000 };

typedef struct {
    json_t *input;      /* an array of the arguments */
    json_t *names;      /* of the arguments; null where none was written */
    json_t *expected;   /* NULL until an Output or a reference gives it */
    json_t *also_right; /* an array of the other answers that the page names, or NULL */
    int named_argument; /* the one that the Output names, counted from 1, or 0 */
    bool is_prefix;     /* the Output was "k, nums = [...]", and `expected` holds the first k */
    bool is_from_panel; /* under a failed test, LeetCode shows only those k */

    bool needs_no_answer;   /* it is the input of a crash */
    bool is_from_reference; /* its expected answer is */
    const char *file;
    int input_line, output_line;
} Example;

typedef struct {
    int number;        /* on its title line, or 0 */
    const char *title; /* that line, as "1. Two Sum", or NULL */
    /* Plain text, with a sentence on each line. `constraints` is NULL if the page has none. */
    const char *description, *constraints;
    GArray *examples;
    bool has_compare_line;
    Order order; /* that it states */
    Prose prose;
    Ruling ruling;
} Page;

/* `file` names the text in messages. Release the result even after a failure. */
Failure page_parse(Page *result, const char *text, const char *file);
Failure page_read(Page *result, const char *path);
/* Looks up the problem's ruling, before the comparison is read. `number` may be 0. For a class,
 * `function` is the name of the class. */
Failure page_take_ruling(Page *page, int number, const char *function);
void page_release(Page *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, page_release)

static inline Example *example_at(const GArray *examples, int index) {
    return &g_array_index(examples, Example, index);
}

/* "two_sum.txt:7". */
const char *example_place(const Example *example, int line);

#endif
