#include "page/prose.h"

#include "page/literal.h"
#include "page/phrases.h"

enum { QUOTE_WIDTH = 120 };

/* The first sentence that says a thing is the one to quote. */
static void note(Quote *quote, Sentence sentence) {
    if (quote->words) return;
    *quote = (Quote){shortened(printable(sentence.words), QUOTE_WIDTH), sentence.line};
}

static void note_if(Quote *quote, Sentence sentence, const char *pattern) {
    if (!quote->words && matches(pattern, sentence.words)) note(quote, sentence);
}

static void read_free_order(Prose *prose, Sentence sentence) {
    bool is_of_answer =
        matches(FREES_THE_ANSWER, sentence.words) || matches(FREES_THE_ANSWER_CN, sentence.words);
    if (matches(INSIDE_ROWS, sentence.words)) note(&prose->any_order_inside, sentence);
    else if (is_of_answer) note(&prose->any_order, sentence);
    else note(&prose->vague_order, sentence);
}

static void read_description(Prose *prose, Sentence sentence) {
    prose->has_description |= matches(FULL_SENTENCE, sentence.words);
    note_if(&prose->asks_for_all, sentence, ASKS_FOR_ALL);
    note_if(&prose->names_sets, sentence, NAMES_SETS);
    note_if(&prose->fixes_order, sentence, SORTS_THE_ANSWER);
    note_if(&prose->random, sentence, RANDOM);
}

/* The arrays and strings in the text, which may be NULL. */
static json_t *values_in(const char *text) {
    json_t *values = json_array();
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(compiled(VALUE), text ? text : "", 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL))
        json_array_append_new(values, literal_or_null(phrase_take(g_match_info_fetch(match, 0))));
    return values;
}

static bool is_reordering(const json_t *answer, const json_t *output) {
    /* The nulls of a tree are its shape. */
    for (size_t i = 0; i < json_array_size(answer); i++)
        if (json_is_null(json_array_get(answer, i))) return false;
    Shape shape = {ELEMENT_INT, json_is_array(json_array_get(answer, 0)) ? 2 : 1};
    return json_is_array(answer) && answers_match(answer, output, shape, ORDER_ANY_DEEP);
}

/* "[1,2] and [2,1] are both balanced", where one of them is the Output. */
static bool equates_with_output(const char *words, const json_t *output) {
    if (!matches(AS_EQUALS, words)) return false;
    g_autoptr(json_t) values = values_in(capture(VALUES, words, 0));
    return json_array_size(values) == 2 && json_equal(json_array_get(values, 0), output) !=
                                               json_equal(json_array_get(values, 1), output);
}

static void read_other_answers(ProseReader *reader, Sentence sentence) {
    Prose *prose = reader->prose;
    g_autoptr(json_t) named = values_in(capture(NAMES_ANSWERS, sentence.words, 1));
    for (size_t i = 0; i < json_array_size(named); i++) {
        json_t *answer = json_array_get(named, i);
        if (json_typeof(answer) != json_typeof(reader->output)) continue;
        json_array_append(reader->also_right, answer);
        /* If only the order is new, then that is all that the sentence leaves open. */
        note(is_reordering(answer, reader->output) ? &prose->reordered : &prose->several, sentence);
    }
    bool has_others =
        matches(ALSO_RIGHT, sentence.words) || equates_with_output(sentence.words, reader->output);
    if (has_others && json_array_size(named) == 0) note(&prose->perhaps_several, sentence);
}

void prose_read(ProseReader *reader, Sentence sentence) {
    Prose *prose = reader->prose;
    const char *words = sentence.words;
    reader->is_in_explanation |= matches(EXPLANATION, words);
    if (sentence.part == PART_DISCUSSION || matches(USERS_REMARK, words)) return;

    bool is_description = sentence.part == PART_DESCRIPTION;
    if (is_description) read_description(prose, sentence);
    if (matches(SOME_FREE_ORDER, words)) read_free_order(prose, sentence);
    else if (is_description) note_if(&prose->fixes_order, sentence, NAMES_AN_ORDER);
    note_if(&prose->several, sentence, RETURN_ANY);
    note_if(&prose->several, sentence, RETURN_ANY_CN);
    note_if(&prose->several, sentence, ANY_IS_RIGHT);
    if (reader->output && !matches(RESERVED, words)) read_other_answers(reader, sentence);

    note_if(&prose->in_place, sentence, IN_PLACE);
    note_if(&prose->new_length, sentence, NEW_LENGTH);
    if (!reader->changed_argument) reader->changed_argument = capture(CHANGED_ARGUMENT, words, 1);
    if (reader->output && prose->in_place.words && !reader->first_items)
        reader->first_items = literal_or_null(capture(FIRST_ITEMS, words, 1));
}

const char *quote_text(Quote quote) {
    if (!quote.line) return quote.words;
    return say("line %d of the page says \"%s\"", quote.line, quote.words);
}
