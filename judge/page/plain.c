#include "page/plain.h"

#include <string.h>

#include "system/text.h"

typedef struct {
    const char *written, *plain;
} Spelling;

static const Spelling SPACES[] = {
    {"\r\n", "\n"},  {"\r", "\n"},   {"\u00A0", " "}, {"\u202F", " "},  {"\u2009", " "},
    {"\u3000", " "}, {"\u200B", ""}, {"\uFEFF", ""},  {"\u2028", "\n"}, {NULL},
};

static const Spelling ENTITIES[] = {
    {"&quot;", "\""}, {"&#39;", "'"},    {"&amp;", "&"},    {"&lt;", "<"},    {"&gt;", ">"},
    {"&nbsp;", " "},  {"&le;", "<="},    {"&ge;", ">="},    {"&ne;", "!="},   {"&times;", "*"},
    {"&minus;", "-"}, {"&ndash;", "-"},  {"&lsquo;", "'"},  {"&rsquo;", "'"}, {"&thinsp;", " "},
    {"&#x27;", "'"},  {"&ldquo;", "\""}, {"&rdquo;", "\""}, {NULL},
};

static const Spelling SIGNS[] = {
    {"\u200C", ""}, {"\u200D", ""}, {"\u2060", ""}, {"−", "-"},  {"–", "-"},  {"‑", "-"},
    {"×", "*"},     {"⋅", "*"},     {"∗", "*"},     {"‘", "'"},  {"’", "'"},  {"“", "\""},
    {"”", "\""},    {"（", "("},    {"）", ")"},    {"，", ","}, {"：", ":"}, {"；", ";"},
    {"＜", "<"},    {"＞", ">"},    {"＝", "="},    {"≤", "<="}, {"⩽", "<="}, {"≥", ">="},
    {"≠", "!="},    {"…", "..."},   {"ᵢ", "i"},     {"ⱼ", "j"},  {"⁰", "0"},  {"¹", "1"},
    {"²", "2"},     {"³", "3"},     {"⁴", "4"},     {"⁵", "5"},  {"⁶", "6"},  {"⁷", "7"},
    {"⁸", "8"},     {"⁹", "9"},     {"ⁿ", "n"},     {NULL},
};

#define SUPERSCRIPTS "(?:⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹|ⁿ){1,20}"
#define BLOCK_TAGS "p|li|ul|ol|br|div|pre|h[1-6]|tr"
#define INLINE_TAGS "code|strong|em|b|i|u|span|font|sub|a|img|var|tt|meta|html|body|section"
#define TAG(names) "</?(?:" names ")(?: [\\w-]{1,30}=[^<>\\n]{0,500})? ?/?>"
#define BUT_NOT_IN_A_STRING "\"[^\"\\n]{0,200}\"(*SKIP)(*FAIL)|"
#define LINE_START "(?<![^\\n" SOFT_BREAK "])"

/* Patterns and what replaces them, in this order. */
static const Spelling MARKUP[] = {
    {"<!--[^>\\n]{0,300}>|`", ""},
    {TAG(INLINE_TAGS), ""},
    {"<sup>(\\w{1,20})</sup>", "^\\1"},
    {"<sup>([^<]{1,30})</sup>", "^(\\1)"},
    {"</?sup>", ""},
    {TAG(BLOCK_TAGS), SOFT_BREAK},
    {"\\[([^][\\n]{0,200})\\]\\((?:http|/)[^ \\n]{0,500}\\)", "\\1"},
    {"(?<=\\d)\\*\\*(?=\\d)| \\*\\* (?=\\d)", "^"},
    {"\\\\leq?\\b", "<="},
    {"\\\\(?:times|cdot)\\b", "*"},
    {"\\^\\{(\\w{1,20})\\}", "^\\1"},
    {BUT_NOT_IN_A_STRING "\\*\\*|\\\\(?=[][_*<>.#+()=!|^-])", ""},
    {"(?<![^\\s(])(\\*|__?)([A-Za-z][^*_\\n]{0,200})(?<! )\\1(?!\\w)", "\\2"},
    {"(?<=[a-z\\d])_\\{?([ij])\\b\\}?", "\\1"},
    {BUT_NOT_IN_A_STRING "[ \\t]{2,}|\\t", " "},
    {LINE_START " ?(?:[-*+>] |(?:•|·|◦|▪) ?|#{1,6} |\\d\\d?[.)] (?=\\D)){1,3}", ""},
    {LINE_START " ?\\$+([^\\n]{0,500}?)[$ ]*(?=\\n|$)", "\\1"},
};

/* Frees the text. Every spelling starts with '\r', '&' or a byte beyond ASCII. */
static char *respelled(char *text, const Spelling *spellings) {
    GString *result = g_string_sized_new(strlen(text));
    for (const char *at = text; *at;) {
        const Spelling *each = *at == '\r' || *at == '&' || *at & 0x80 ? spellings : NULL;
        while (each && each->written && strncmp(at, each->written, strlen(each->written)) != 0)
            each++;
        if (each && each->written) {
            g_string_append(result, each->plain);
            at += strlen(each->written);
        } else {
            g_string_append_c(result, *at++);
        }
    }
    g_free(text);
    return g_string_free(result, false);
}

/* Frees the text. */
static char *replaced(char *text, Spelling rule) {
    char *result = g_regex_replace(compiled(rule.written), text, -1, 0, rule.plain, 0, NULL);
    if (!result) return text;
    g_free(text);
    return result;
}

char *plain_spaces(const char *page) {
    char *text = respelled(g_strdup(page), SPACES);
    /* On any other page, a tag or an entity may be a string's own text. */
    bool is_html = strstr(text, "</") && matches("(?i)<(strong|b)\\b[^>]{0,80}>(input|输入)", text);
    if (!is_html) return text;
    text = replaced(text, (Spelling){"(?m)^" TAG("p|pre") "|" TAG(INLINE_TAGS), ""});
    return respelled(text, ENTITIES);
}

char *plain_prose(const char *text, size_t size) {
    char *plain = replaced(g_strndup(text, size), (Spelling){SUPERSCRIPTS, "^\\0"});
    plain = respelled(respelled(plain, SIGNS), ENTITIES);
    for (size_t i = 0; i < G_N_ELEMENTS(MARKUP); i++) plain = replaced(plain, MARKUP[i]);
    return plain;
}
