#include "page/labels.h"

#include <string.h>

#include "page/literal.h"

#define BUTTON "use testcase" /* it is copied along with a failed test */
#define LINE_MARKS " \t*_`#>-|\""

/* Those of problem pages and of the panels under a test, with leetcode.cn's. */
static const struct {
    const char *word;
    Label label;
} LABELS[] = {
    {"input", LABEL_INPUT},
    {"your input", LABEL_INPUT},
    {"inputs", LABEL_INPUT},
    {"last executed input", LABEL_LAST_INPUT},
    {"输入", LABEL_INPUT},
    {"最后执行的输入", LABEL_LAST_INPUT},
    {"output", LABEL_OUTPUT},
    {"输出", LABEL_OUTPUT},
    {"expected", LABEL_EXPECTED},
    {"expected output", LABEL_EXPECTED},
    {"expected answer", LABEL_EXPECTED},
    {"预期结果", LABEL_EXPECTED},
    {"stdout", LABEL_PRINTS},
    {"标准输出", LABEL_PRINTS},
    {"compare", LABEL_COMPARE},
    {"example", LABEL_EXAMPLE},
    {"示例", LABEL_EXAMPLE},
};

static const char *after_word(const char *at, const char *word) {
    size_t length = strlen(word);
    return g_ascii_tolower(*at) == *word && g_ascii_strncasecmp(at, word, length) == 0 ? at + length
                                                                                       : NULL;
}

static const char *after_tag(const char *at) {
    enum { LONGEST_TAG = 400 };
    if (*at != '<') return NULL;
    const char *name = after_word(at, "<!-- ") ? after_word(at, "<!-- ") : at + 1 + (at[1] == '/');
    for (const char *end = name; g_ascii_isalpha(*name) && *end && end < name + LONGEST_TAG; end++)
        if (*end == '>') return end + 1;
    return NULL;
}

const char *page_skip_markup(const char *at, bool across_lines) {
    for (;;) {
        if (after_word(at, "```")) at += 3 + strspn(at + 3, G_CSET_a_2_z);
        else if (after_word(at, BUTTON)) at += strlen(BUTTON);
        else if (after_tag(at)) at = after_tag(at);
        else if (after_word(at, "__") && !g_ascii_isalnum(at[2])) at += 2;
        else if (*at == '\n' && across_lines) at += 1 + strspn(at + 1, " \t>");
        else if (*at && strchr(" \t*`", *at)) at++;
        else return at;
    }
}

const char *page_skip_separator(const char *at) {
    const char *after = *at == ',' || *at == ';' ? at + 1 : after_word(at, "，");
    return after ? page_skip_markup(after, false) : at;
}

const char *page_skip_or(const char *at) {
    const char *after = after_word(at, "or ");
    if (!after) after = after_word(at, "或");
    return after ? page_skip_markup(after, false) : at;
}

const char *page_skip_return(const char *at) {
    const char *after = after_word(at, "return ");
    if (!after) after = after_word(at, "返回");
    return after ? page_skip_markup(after, false) : at;
}

const char *page_name_at(const char *at, size_t *length) {
    size_t size =
        g_ascii_isdigit(*at) ? 0 : strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    const char *sign = page_skip_markup(at + size, false);
    if (length) *length = size;
    return size > 0 && sign[0] == '=' && sign[1] != '=' ? sign + 1 : NULL;
}

static const char *after_colon(const char *at) {
    at = page_skip_markup(at + strspn(at, "_"), false);
    const char *after = *at == ':' ? at + 1 : after_word(at, "：");
    return after ? after + strspn(after, "_") : NULL;
}

/* What people type for a colon. Inside a line it would be prose. */
static const char *after_arrow(const char *at) {
    static const char *const ARROWS[] = {"-->", "->", "=>", "→", "=", "- ", "–", "—", ";"};
    const char *after = NULL;
    for (size_t i = 0; !after && i < G_N_ELEMENTS(ARROWS); i++) after = after_word(at, ARROWS[i]);
    return after;
}

static bool starts_line(const char *page, const char *at) {
    while (at > page && strchr(LINE_MARKS, at[-1])) at--;
    return at == page || at[-1] == '\n';
}

static bool value_follows(const char *at, bool may_be_bare) {
    at = page_skip_markup(at, true);
    return page_name_at(at, NULL) || (may_be_bare && literal_starts_at(at));
}

static bool is_chinese(const char *at) {
    gunichar character = g_utf8_get_char_validated(at, -1);
    return g_unichar_validate(character) && g_unichar_get_script(character) == G_UNICODE_SCRIPT_HAN;
}

/* Chinese has no capitals: there a label stands apart from the words before it. */
static bool stands_out(const char *page, const char *word) {
    if (!is_chinese(word)) return g_ascii_isupper(*word);
    const char *before = g_utf8_find_prev_char(page, word);
    return !before || strchr(" >", *before) || after_colon(before);
}

/* The words that the rest of the line begins with, or 0 if a value is among them. */
static int prose_words(const char *at) {
    enum { LOOKAHEAD = 120 };
    at = page_skip_markup(at, true);
    int words = 0;
    for (int i = 0; i < LOOKAHEAD && at[i] && at[i] != '\n'; i++) {
        if (strchr("=[\"", at[i])) return 0;
        if (is_chinese(at + i)) return LOOKAHEAD;
        words += g_ascii_isalpha(at[i]) && (i == 0 || at[i - 1] == ' ');
    }
    return words;
}

/* Returns what follows the label, or NULL if the word is only prose here. */
static const char *after_label(const char *page, const char *word, const char *end, Label label) {
    const char *number = page_skip_markup(end, false);
    const char *rest = page_skip_markup(number + strspn(number, G_CSET_DIGITS), false);
    const char *colon = after_colon(rest);
    bool is_alone = *rest == '\n' || !*rest;
    bool is_first = starts_line(page, word);
    if (label == LABEL_EXAMPLE)
        return is_first && (colon || is_alone) && g_ascii_isdigit(*number) ? rest : NULL;
    if (label == LABEL_PRINTS) return is_first && is_alone ? rest : NULL;
    if (label == LABEL_COMPARE) return is_first && colon && prose_words(colon) <= 3 ? colon : NULL;
    if (!colon && is_first && after_arrow(rest) && value_follows(after_arrow(rest), true))
        return after_arrow(rest);
    if (!colon) return is_first && value_follows(end, true) && prose_words(end) <= 1 ? end : NULL;
    /* "Input: a sorted array" describes the problem. */
    if (!value_follows(page_skip_return(page_skip_markup(colon, true)), true) &&
        prose_words(colon) > 1)
        return NULL;
    if (label == LABEL_EXPECTED) return is_first && value_follows(colon, true) ? colon : NULL;
    /* Inside a line, only a capital or a named argument tells a label from a sentence. */
    return is_first || value_follows(colon, stands_out(page, word)) ? colon : NULL;
}

static const char *after_table_heading(const char *at) {
    at = after_word(at, "input");
    at = at ? after_word(page_skip_markup(at, false), "|") : NULL;
    if (!at) return NULL;
    at = page_skip_markup(at, false);
    return after_word(at, "output") ? after_word(at, "output") : after_word(at, "expected");
}

/* A line that starts as an Input and has a value, above one that starts as an Output. */
static bool is_garbled_example(const char *page, const char *word) {
    enum { LOOKAHEAD = 400 };
    if (!after_word(word, "input") || !starts_line(page, word)) return false;
    g_autofree char *lines = g_strndup(word, strnlen(word, LOOKAHEAD));
    return matches("(?i)^[^\\n]*(=\\s*[-\\d\\[\"]|\\[[-\\d\\[\"])[^\\n]*\\n\\W*output[^\\n]*(\\d|["
                   "\\[\"]|true|false)",
                   lines);
}

static Label label_at(const char *page, const char **at) {
    const char *word = *at, *after = after_table_heading(word);
    Label label = LABEL_TABLE;
    for (size_t i = 0; !after && i < G_N_ELEMENTS(LABELS); i++) {
        const char *end = after_word(word, LABELS[i].word);
        label = LABELS[i].label;
        if (end) after = after_label(page, word, end, label);
    }
    if (!after && is_garbled_example(page, word)) {
        after = word + 1;
        label = LABEL_GARBLED;
    }
    if (after) *at = after;
    return after ? label : LABEL_NONE;
}

Label page_next_label(const char *page, const char **at, const char **prose_end) {
    for (const char *start = *at; *(*prose_end = *at);) {
        /* A label that ended the last value counts as the first on its line. */
        Label label = label_at(*at == start ? start : page, at);
        if (label != LABEL_NONE) return label;
        *at += MAX(strspn(*at, G_CSET_a_2_z G_CSET_A_2_Z), 1);
    }
    return LABEL_NONE;
}

const char *page_skip_prints(const char *page, const char *at) {
    for (const char *line = strchr(at, '\n'); line; line = strchr(line + 1, '\n')) {
        const char *start = page_skip_markup(line + 1, false), *after = start;
        Label label = label_at(page, &after);
        if (label == LABEL_OUTPUT || label == LABEL_EXPECTED || label == LABEL_EXAMPLE)
            return start;
        if (label == LABEL_PRINTS) break;
    }
    return at;
}

bool page_ends_value(const char *at) {
    static const char *const OPENERS[] = {"\n",      "(",           "//",   "#",    "|", "expl",
                                          "example", "constraints", "note", "解释", "。"};
    if (*at == '.' && !g_ascii_isdigit(at[1])) at = page_skip_markup(at + 1, false);
    for (size_t i = 0; i < G_N_ELEMENTS(OPENERS); i++)
        if (after_word(at, OPENERS[i])) return true;
    return !*at || label_at(at, &at) != LABEL_NONE;
}
