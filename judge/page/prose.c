#include "page/prose.h"

#include <string.h>

#include "page/literal.h"
#include "page/phrases.h"

enum { LONGEST_SENTENCE = 600, QUOTE_WIDTH = 120 };

static void note(Quote *quote, Quote sentence, const char *pattern) {
    if (quote->words || !matches(pattern, sentence.words)) return;
    *quote = (Quote){shortened(printable(sentence.words), QUOTE_WIDTH), sentence.line};
}

static json_t *value_in(const char *pattern, const char *words) {
    const char *text = capture(pattern, words, 1);
    int64_t budget = MAX_VALUES;
    json_t *value = NULL;
    return text && !literal_read(&text, &budget, &value) ? value : NULL;
}

static void read_free_order(ProseReader *reader, Quote sentence) {
    Prose *prose = reader->prose;
    const char *words = sentence.words;
    bool is_inside = matches(INSIDE_ROWS, words), is_both = matches(BOTH_LEVELS, words);
    bool is_bare = matches("(?i)^\\W*(in )?any order\\W*$", words);
    if (matches(NOT_FREE, words)) {
        note(&prose->fixes_order, sentence, "");
        return;
    }
    if (matches(ABOUT_STEPS, words) || matches(ASKS_FOR_ONE_ORDER, words)) {
        if (reader->part == PART_DESCRIPTION)
            note(&prose->fixes_order, sentence, ASKS_FOR_ONE_ORDER);
        return;
    }
    if (!is_inside && !is_bare && !matches(ABOUT_ANSWER, words)) {
        /* "Collect the values, in any order" is about the answer all the same. */
        if (!matches("(?i)^\\W*(collect|give|list|find|report|produce|generate)\\b", words)) {
            note(&prose->vague_order, sentence, "");
            return;
        }
    }
    if (reader->part >= PART_CONSTRAINTS &&
        !matches("(?i)^\\W*(you (can|may) )?return the", words)) {
        note(&prose->vague_order, sentence, "");
        return;
    }
    if (is_inside) note(&prose->any_order_inside, sentence, "");
    if (!is_inside || is_both) note(&prose->any_order, sentence, "");
    if (!is_inside && is_both) note(&prose->vague_order, sentence, "");
    prose->frees_scalars |= !is_inside && matches(OF_SCALARS, words);
}

static void read_other_answer(ProseReader *reader, Quote sentence) {
    json_t *named = reader->output && !reader->also_right ? value_in(NAMED, sentence.words) : NULL;
    if (named) reader->also_right = named;
    /* If only the order is new, then that is all that the sentence leaves open. */
    Shape shape = {ELEMENT_INT, json_is_array(json_array_get(named, 0)) ? 2 : 1};
    bool has_nulls = named && strstr(value_text(named, LONGEST_SENTENCE), "null");
    bool is_reordered = json_is_array(named) && !has_nulls &&
                        answers_match(named, reader->output, shape, ORDER_ANY_DEEP);
    note(is_reordered ? &reader->prose->reordered : &reader->prose->several, sentence, "");
}

static void read_ties(Prose *prose, Quote sentence) {
    Quote *doubt = &prose->perhaps_several;
    note(doubt, sentence, BEST_FEW);
    if (doubt->words && matches(BEST_FEW, doubt->words) && matches(BREAKS_TIES, sentence.words))
        *doubt = (Quote){0};
}

void prose_read(ProseReader *reader, Sentence next) {
    Quote sentence = {next.words, next.line};
    reader->part = next.part;
    Prose *prose = reader->prose;
    const char *words = sentence.words;
    reader->is_in_explanation |= matches(EXPLANATION, words);
    if (reader->part == PART_DISCUSSION || matches(REMARK, words)) return;

    if (matches(ANY_ORDER, words)) read_free_order(reader, sentence);
    else if (reader->part == PART_DESCRIPTION) note(&prose->fixes_order, sentence, FIXES_ORDER);
    note(&prose->several, sentence, SEVERAL);
    if (matches(ALSO_RIGHT, words) && !matches(RESERVED, words))
        read_other_answer(reader, sentence);
    else if (!matches(RESERVED, words)) note(&prose->perhaps_several, sentence, PERHAPS_SEVERAL);
    note(&prose->in_place, sentence, IN_PLACE);
    note(&prose->new_length, sentence, NEW_LENGTH);
    if (!reader->changed_argument) reader->changed_argument = capture(CHANGED_ARGUMENT, words, 1);
    if (reader->output && prose->in_place.words && !reader->first_items)
        reader->first_items = value_in(FIRST_ITEMS, words);
    if (reader->part != PART_DESCRIPTION) return;
    prose->has_description |= matches("(\\w+\\W+){3}\\w|[\\x80-\\xff]{18}", words);
    note(&prose->asks_for_all, sentence, ASKS_FOR_ALL);
    note(&prose->names_sets, sentence, NAMES_SETS);
    read_ties(prose, sentence);
    note(&prose->random, sentence, "(?i)\\brandom|随机");
}

const char *quote_text(Quote quote) {
    if (!quote.line) return quote.words;
    return say("line %d of the page says \"%s\"", quote.line, quote.words);
}
