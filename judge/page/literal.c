#include "page/literal.h"

#include <string.h>

static const struct {
    const char *open, *close;
} QUOTES[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"”", "”"}, {"‘", "’"}};

static const struct {
    const char *written, *json;
} WORDS[] = {{"true", "true"}, {"false", "false"}, {"null", "null"}, {"none", "null"},
             {"_", "null"},    {"\\_", "null"},    {"?", "null"}};

/* Answers that pages give in words. Each becomes a string, with the number that follows it. */
static const struct {
    const char *before, *after, *format;
} PHRASES[] = {
    {"tail connects to node index ", "", "\"tail connects to node index %.*s\""},
    {"索引为 ", " 的链表节点", "\"tail connects to node index %.*s\""},
    {"no cycle", "", "\"no cycle%.*s\""},
    {"Intersected at '", "'", "\"Intersected at '%.*s'\""},
    {"No intersection", "", "\"No intersection%.*s\""},
};

#define UNICODE_MINUS "−"

static bool starts(const char *text, const char *prefix) {
    return *text == *prefix && strncmp(text, prefix, strlen(prefix)) == 0;
}

static int quote_at(const char *text) {
    for (int i = 0; i < (int)G_N_ELEMENTS(QUOTES); i++)
        if (starts(text, QUOTES[i].open)) return i;
    return -1;
}

static int word_at(const char *text) {
    for (int i = 0; i < (int)G_N_ELEMENTS(WORDS); i++) {
        size_t length = strlen(WORDS[i].written);
        if (g_ascii_strncasecmp(text, WORDS[i].written, length) == 0 &&
            !g_ascii_isalnum(text[length]))
            return i;
    }
    return -1;
}

static size_t number_length(const char *text) {
    size_t sign =
        starts(text, UNICODE_MINUS) ? strlen(UNICODE_MINUS) : *text == '-' || *text == '+';
    if (!g_ascii_isdigit(text[sign])) return 0;
    size_t length = sign + strspn(text + sign, "0123456789.eE+-");
    /* A sentence may end here, or "Explanation" begin. */
    while (!g_ascii_isdigit(text[length - 1])) length--;
    return length;
}

static int phrase_at(const char *text) {
    for (int i = 0; i < (int)G_N_ELEMENTS(PHRASES); i++)
        if (g_ascii_strncasecmp(text, PHRASES[i].before, strlen(PHRASES[i].before)) == 0) return i;
    return -1;
}

static void copy_phrase(const char **text, int phrase, GString *json) {
    const char *number = *text + strlen(PHRASES[phrase].before);
    size_t length = number_length(number);
    g_string_append_printf(json, PHRASES[phrase].format, (int)length, number);
    *text = number + length;
    if (g_str_has_prefix(*text, PHRASES[phrase].after)) *text += strlen(PHRASES[phrase].after);
}

bool literal_starts_at(const char *text) {
    return *text == '[' || starts(text, "\\[") || number_length(text) || quote_at(text) >= 0 ||
           word_at(text) >= 0 || phrase_at(text) >= 0;
}

static Failure copy_string(const char **text, int quote, GString *json) {
    const char *at = *text + strlen(QUOTES[quote].open);
    g_string_append_c(json, '"');
    for (; !starts(at, QUOTES[quote].close); at++) {
        if (!*at || *at == '\n') return "a string has no closing quote on its line";
        if (*at == '\\' && at[1] && at[1] != '\n') {
            /* Markdown escapes punctuation that JSON does not. */
            if (!strchr("[]*_'", *++at)) g_string_append_c(json, '\\');
        } else if (*at == '"') {
            g_string_append_c(json, '\\');
        }
        if (*at == '\t') g_string_append(json, "\\t");
        else g_string_append_c(json, *at);
    }
    g_string_append_c(json, '"');
    *text = at + strlen(QUOTES[quote].close);
    return NULL;
}

static Failure copy_scalar(const char **text, GString *json) {
    const char *at = *text;
    size_t length = number_length(at);
    if (length) {
        size_t sign = strcspn(at, "0123456789");
        if (at[sign] == '0' && g_ascii_isdigit(at[sign + 1]))
            return "this number starts with 0: write it in decimal";
        if (sign && *at != '+') g_string_append_c(json, '-');
        g_string_append_len(json, at + sign, (gssize)(length - sign));
        *text += length;
        return NULL;
    }
    if (quote_at(at) >= 0) return copy_string(text, quote_at(at), json);
    if (phrase_at(at) >= 0) {
        copy_phrase(text, phrase_at(at), json);
        return NULL;
    }
    int word = word_at(at);
    if (word < 0 && !*at) return "the text ends where a value or ] should be";
    if (word < 0)
        return say("expected a value, found \"%s\"",
                   shortened(printable_bytes(at, MIN(strcspn(at, "\n"), 80)), 30));
    g_string_append(json, WORDS[word].json);
    *text += strlen(WORDS[word].written);
    return NULL;
}

static void drop_last_comma(GString *json) {
    size_t end = json->len;
    while (g_ascii_isspace(json->str[end - 1])) end--;
    if (json->str[end - 1] == ',') json->str[end - 1] = ' ';
}

static Failure copy_value(const char **text, int64_t *budget, GString *json) {
    int depth = 0;
    do {
        if (starts(*text, "\\[") || starts(*text, "\\]")) ++*text;
        char next = **text;
        bool is_punctuation = depth > 0 && (next == ']' || next == ',' || g_ascii_isspace(next));
        if (!is_punctuation && --*budget < 0)
            return say("more than %d values, which is the limit", MAX_VALUES);
        if (is_punctuation || next == '[') {
            depth += (next == '[') - (next == ']');
            if (depth > MAX_NESTING)
                return say("arrays nested more than %d deep, which is the limit", MAX_NESTING);
            if (next == ']') drop_last_comma(json);
            g_string_append_c(json, next);
            ++*text;
            continue;
        }
        if (depth > 0 && next == '#') {
            g_string_append(json, "{}");
            ++*text;
            continue;
        }
        Failure failure = copy_scalar(text, json);
        if (failure)
            return depth > 0 && !literal_starts_at(*text)
                       ? say("%s; is a ] or a quote missing?", failure)
                       : failure;
    } while (depth > 0);
    return NULL;
}

Failure literal_read(const char **text, int64_t *budget, json_t **value) {
    const char *start = *text;
    g_autoptr(GString) json = g_string_new(NULL);
    Failure failure = copy_value(text, budget, json);
    if (failure) return failure;
    json_error_t error;
    *value = json_loadb(json->str, json->len, JSON_DECODE_ANY, &error);
    if (*value) return NULL;
    *text = start;
    for (int line = 1; line < error.line; line++) *text = strchr(*text, '\n') + 1;
    if (json_error_code(&error) == json_error_invalid_utf8)
        return "this value is not UTF-8: save the file as UTF-8";
    return printable(error.text);
}

json_t *literal_or_null(const char *text) {
    int64_t budget = MAX_VALUES;
    json_t *value = NULL;
    return text && !literal_read(&text, &budget, &value) ? value : NULL;
}
