#include "page/page.h"

#include <string.h>

#include "page/labels.h"
#include "page/literal.h"
#include "page/plain.h"
#include "page/transcript.h"

#include "system/files.h"
#include "system/interrupt.h"

enum { MAX_RULINGS_BYTES = 1 << 20 };

typedef struct {
    Page *result;
    const char *file, *at;
    const char *counted_to;
    int line;
    int64_t budget;
    Sections sections;
    ProseReader prose;
    int empty_example_line; /* of an "Example" heading that has had no Input yet */
} Reader;

static int current_line(Reader *reader) {
    for (; reader->counted_to < reader->at; reader->counted_to++)
        reader->line += *reader->counted_to == '\n';
    return reader->line;
}

const char *example_place(const Example *example, int line) {
    return strcmp(example->file, INPUT_OPTION) == 0 ? example->file
                                                    : say("%s:%d", example->file, line);
}

static Failure at_line(const Reader *reader, int line, const char *cause) {
    return say("%s: %s", example_place(&(Example){.file = reader->file}, line), cause);
}

static Failure here(Reader *reader, const char *cause) {
    return at_line(reader, current_line(reader), cause);
}

static Failure unexpected_text(Reader *reader, const char *where) {
    const char *rest = printable_bytes(reader->at, MIN(strcspn(reader->at, "\n"), 120));
    return here(reader, say("cannot read \"%s\" %s", shortened(rest, 40), where));
}

static Failure read_value(Reader *reader, json_t **value) {
    Failure failure = literal_read(&reader->at, &reader->budget, value);
    return failure ? here(reader, failure) : NULL;
}

static Example *last_example(const Reader *reader) {
    GArray *examples = reader->result->examples;
    return examples->len ? example_at(examples, (int)examples->len - 1) : NULL;
}

/* Arguments bind by position, so the same names in another order would be misread. */
static Failure check_name_order(const Reader *reader, const Example *example) {
    const json_t *first = example_at(reader->result->examples, 0)->names;
    if (json_equal(first, example->names) ||
        !answers_match(example->names, first, (Shape){ELEMENT_STRING, 1}, ORDER_ANY))
        return NULL;
    return at_line(reader, example->input_line,
                   "the arguments are in another order than in the first example");
}

/* On a later line, a bare value continues the input only if it is all of that line. */
static bool input_continues(const char *at, bool after_bare_value) {
    if (page_name_at(at, NULL)) return true;
    if (!after_bare_value || !literal_starts_at(at)) return false;
    return *at == '[' || *at == '"' || *page_skip_markup(at + strcspn(at, " \n"), false) <= '\n';
}

static Failure read_input(Reader *reader, bool needs_no_answer) {
    sections_start_example(&reader->sections);
    reader->prose.is_in_explanation = false;
    if (reader->result->examples->len == MAX_CASES)
        return here(reader, say("more than %d cases, which is the limit", MAX_CASES));
    Example fresh = {json_array(), json_array(), .needs_no_answer = needs_no_answer,
                     .file = reader->file, .input_line = current_line(reader)};
    g_array_append_val(reader->result->examples, fresh);
    reader->empty_example_line = 0;
    for (;;) {
        if (json_array_size(fresh.input) == MAX_ARGUMENTS)
            return here(reader, say("more than %d arguments, which is the limit", MAX_ARGUMENTS));
        size_t name_length = 0;
        const char *name = reader->at = page_skip_markup(reader->at, true);
        const char *after_name = page_name_at(name, &name_length);
        if (after_name) reader->at = page_skip_markup(after_name, true);
        json_t *value = NULL;
        Failure failure = read_value(reader, &value);
        if (failure) return failure;
        json_array_append_new(fresh.input, value);
        json_array_append_new(fresh.names,
                              after_name ? json_stringn(name, name_length) : json_null());

        const char *end = reader->at = page_skip_markup(reader->at, false);
        reader->at = page_skip_separator(end);
        const char *next = page_skip_markup(reader->at, true);
        if ((reader->at != end && literal_starts_at(next)) || input_continues(next, !after_name))
            continue;
        return page_ends_value(reader->at) ? check_name_order(reader, &fresh)
                                           : unexpected_text(reader, "after the input");
    }
}

/* The argument of that name, counted from 1, or 0. */
static int argument_named(const Example *example, const char *name, size_t length) {
    for (int i = 0; i < (int)json_array_size(example->names); i++) {
        const json_t *known = json_array_get(example->names, i);
        if (length > 0 && json_string_length(known) == length &&
            memcmp(json_string_value(known), name, length) == 0)
            return i + 1;
    }
    return 0;
}

/* "3, nums = [1,2,3,_,_]", also in brackets or on the next line, and "Return 3, and the first 3
 * characters should be: [...]". */
static const char *prefix_array_at(const Example *example, const char *after_count) {
    size_t length = 0;
    const char *name = page_skip_markup(after_count + (*after_count == '('), true);
    const char *after_name = page_name_at(name, &length);
    if (after_name && argument_named(example, name, length) &&
        *page_skip_markup(after_name, true) == '[')
        return name;
    if (page_skip_separator(after_count) == after_count) return NULL;
    const char *rest = page_skip_markup(page_skip_separator(after_count), true);
    if (page_name_at(rest, NULL)) return rest;
    const char *bracket = rest + strcspn(rest, "[\n");
    return *bracket == '[' ? bracket : NULL;
}

static void skip_output_name(Reader *reader, Example *example) {
    size_t length = 0;
    const char *after_name = page_name_at(reader->at, &length);
    if (!after_name) return;
    example->named_argument = argument_named(example, reader->at, length);
    reader->at = page_skip_markup(after_name, true);
}

/* Takes the array. The Output so far was how many of its items count. */
static Failure keep_prefix(Reader *reader, Example *example, json_t *array) {
    json_int_t count = json_integer_value(example->expected);
    json_decref(example->expected);
    example->expected = array;
    size_t size = json_array_size(array);
    if (count < 0 || (size_t)count > size || !json_is_array(array))
        return here(reader, say("the array does not have %s", counted(count, "element")));
    while (size > (size_t)count) json_array_remove(array, --size);
    example->is_prefix = true;
    return NULL;
}

static Failure read_prefix(Reader *reader, Example *example) {
    json_t *array = NULL;
    Failure failure = read_value(reader, &array);
    return failure ? failure : keep_prefix(reader, example, array);
}

/* "Output: 1 or 5". */
static Failure read_second_answer(Reader *reader, Example *example) {
    const char *word = page_skip_markup(reader->at, false), *second = page_skip_or(word);
    if (second == word) return NULL;
    json_decref(g_steal_pointer(&example->also_right));
    reader->at = second;
    reader->result->prose.several.words = say("line %d gives two answers", current_line(reader));
    json_t *answer = NULL;
    Failure failure = read_value(reader, &answer);
    if (!failure) example->also_right = json_pack("[o]", answer);
    return failure;
}

/* "Expected", as LeetCode shows it under a failed test, replaces the Output before it. */
static Failure read_output(Reader *reader, bool replaces) {
    Example *example = last_example(reader);
    if (!example || (example->expected && !replaces))
        return here(reader, "this Output has no Input before it");
    g_clear_pointer(&example->expected, json_decref);
    example->output_line = current_line(reader);
    example->is_from_panel = replaces;
    reader->at = page_skip_markup(reader->at, true);
    reader->at = page_skip_return(reader->at);
    const char *changed = reader->prose.changed_argument;
    if (changed) example->named_argument = argument_named(example, changed, strlen(changed));
    skip_output_name(reader, example);
    Failure failure = read_value(reader, &example->expected);
    if (!failure) failure = read_second_answer(reader, example);
    if (failure) return failure;

    const char *array = json_is_integer(example->expected)
                            ? prefix_array_at(example, page_skip_markup(reader->at, false))
                            : NULL;
    if (array) {
        reader->at = array;
        skip_output_name(reader, example);
        failure = read_prefix(reader, example);
        if (failure) return failure;
        reader->at += *reader->at == ')';
    }
    reader->at = page_skip_separator(page_skip_markup(reader->at, false));
    return page_ends_value(reader->at) ? NULL : unexpected_text(reader, "after the output");
}

static Failure read_compare(Reader *reader) {
    reader->at = page_skip_markup(reader->at, false);
    size_t length = strcspn(reader->at, "*`<.\n");
    g_autofree char *name = g_ascii_strdown(reader->at, (gssize)length);
    g_strdelimit(g_strstrip(name), " _", '-');
    for (Order order = 0; order < ORDER_COUNT; order++) {
        if (strcmp(name, ORDER_NAMES[order]) != 0) continue;
        if (reader->result->has_compare_line && reader->result->order != order)
            return here(reader, "this Compare line contradicts an earlier one");
        reader->result->has_compare_line = true;
        reader->result->order = order;
        reader->at += length;
        return NULL;
    }
    return unexpected_text(
        reader, "after Compare: use exact, any-order, any-order-inside or any-order-deep");
}

static Failure check_example_had_input(const Reader *reader) {
    if (!reader->empty_example_line) return NULL;
    return at_line(reader, reader->empty_example_line, "this example has no \"Input:\" line");
}

/* An example that has ended with no Input may be written as code. */
static void read_transcript(Reader *reader, const char *text, int line) {
    Example example = {.file = reader->file, .input_line = line};
    if (!transcript_read(text, &example.input, &example.expected)) return;
    example.names = json_pack("[nn]");
    g_array_append_val(reader->result->examples, example);
    reader->empty_example_line = 0;
}

/* Reads the prose up to the next label. */
static Failure read_prose(Reader *reader, const char *text, Label *label) {
    const char *start = reader->at, *end = NULL;
    int line = current_line(reader);
    *label = page_next_label(text, &reader->at, &end);
    Example *example = reader->empty_example_line ? NULL : last_example(reader);
    ProseReader *prose = &reader->prose;
    prose->output = example ? example->expected : NULL;
    if (prose->output && !example->also_right) example->also_right = json_array();
    prose->also_right = example ? example->also_right : NULL;
    g_autoptr(GArray) sentences =
        sections_add(&reader->sections, start, (size_t)(end - start), line);
    for (guint i = 0; i < sentences->len; i++)
        prose_read(prose, g_array_index(sentences, Sentence, i));
    g_autoptr(json_t) first_items = g_steal_pointer(&prose->first_items);
    bool ends_example = reader->sections.part != PART_DESCRIPTION &&
                        (*label == LABEL_NONE || *label == LABEL_EXAMPLE);
    if (!example && ends_example)
        read_transcript(reader, say("%.*s", (int)(end - start), start), line);
    if (!example) return NULL;
    bool gives_prefix = json_is_array(first_items) && json_is_integer(example->expected);
    return gives_prefix ? keep_prefix(reader, example, g_steal_pointer(&first_items)) : NULL;
}

static Failure read_page(Reader *reader, const char *text) {
    Failure failure = NULL;
    while (!failure && *reader->at && !interrupt_signal()) {
        Label label = LABEL_NONE;
        failure = read_prose(reader, text, &label);
        if (failure) break;
        switch (label) {
        case LABEL_INPUT: failure = read_input(reader, false); break;
        case LABEL_LAST_INPUT: failure = read_input(reader, true); break;
        case LABEL_OUTPUT: failure = read_output(reader, false); break;
        case LABEL_EXPECTED:
            if (!reader->prose.is_in_explanation) failure = read_output(reader, true);
            break;
        case LABEL_COMPARE: failure = read_compare(reader); break;
        case LABEL_GARBLED:
            failure =
                here(reader,
                     "this looks like an example: write it as \"Input: n = 4\" and \"Output: 2\"");
            break;
        case LABEL_PRINTS: reader->at = page_skip_prints(text, reader->at); break;
        case LABEL_TABLE:
            failure =
                here(reader,
                     "examples in a table cannot be read: give each an Input and an Output line");
            break;
        case LABEL_EXAMPLE:
            sections_start_example(&reader->sections);
            failure = check_example_had_input(reader);
            reader->empty_example_line = current_line(reader);
            break;
        case LABEL_NONE: break;
        }
    }
    return failure ? failure : check_example_had_input(reader);
}

static void clear_example(void *data) {
    Example *example = data;
    json_decref(example->input);
    json_decref(example->names);
    json_decref(example->expected);
    json_decref(example->also_right);
}

Failure page_parse(Page *result, const char *text, const char *file) {
    *result = (Page){.examples = g_array_new(false, false, sizeof(Example))};
    g_array_set_clear_func(result->examples, clear_example);
    g_autofree char *whole = plain_spaces(text);
    const char *page = sections_trim(whole);
    result->title = sections_title(page);
    result->number = result->title ? (int)g_ascii_strtoll(result->title, NULL, 10) : 0;
    Reader reader = {.result = result,
                     .file = file,
                     .at = page,
                     .counted_to = whole,
                     .line = 1,
                     .budget = MAX_VALUES,
                     .sections.description = g_string_new(NULL),
                     .prose.prose = &result->prose};
    Failure failure = read_page(&reader, page);
    result->description = phrase_take(g_string_free(reader.sections.description, false));
    if (reader.sections.constraints)
        result->constraints = phrase_take(g_string_free(reader.sections.constraints, false));
    if (failure) return failure;
    if (result->examples->len == 0)
        return say("%s has no examples: paste lines such as \"Input: n = 4\" and \"Output: 2\"%s",
                   file, g_utf8_validate(page, -1, NULL) ? "" : ", and save it as UTF-8");

    return NULL;
}

Failure page_read(Page *result, const char *path) {
    *result = (Page){0};
    g_autoptr(GString) text = g_string_new(NULL);
    Failure failure = read_user_file(path, MAX_CASE_FILE_BYTES, text);
    return failure ? failure : page_parse(result, text->str, printable(path));
}

Failure page_take_ruling(Page *page, int number, const char *function) {
    const char *path = home_path("testdata/rulings.tsv");
    const char *table = read_part(path, 0, MAX_RULINGS_BYTES, NULL);
    Failure failure =
        *table ? ruling_find(&page->ruling, table, number, function) : "it is missing";
    return failure ? say("cannot read %s: %s", printable(path), failure) : NULL;
}

void page_release(Page *file) {
    g_clear_pointer(&file->examples, g_array_unref);
}
