#include "page/sections.h"

#include <string.h>

#include "page/plain.h"

/* The formatter would break these inside words. */
/* clang-format off */
#define FRONT_MATTER "^---\\n(?:[\\w ].{0,500}\\n){1,60}---\\n"
#define SOLUTIONS "(?i)\\n(?:<!-- description:end|#{1,3} (?:solutions?|解法) *\\n)"
#define TITLE "^(?:.{0,80}\\n){0,6}?[#*> ]*(?:<h\\d[^>]*>)?(?:<a [^>]*>|\\[)?" \
    "(\\d{1,6}\\\\?\\. +[^\\n<*\\]]+)"
#define EXAMPLE "(?i)^(?:example|示例) ?\\d{0,2} ?(?::|$)"
#define CONSTRAINTS "(?i)^(?:constraints?|提示|限制|约束条件|数据范围) ?(?:: ?|$)"
#define AFTERWORD \
    "(?i)^(?:follow[ -]?up|accepted\\b|acceptance|submissions\\b|(?:related )?topics\\b|" \
    "companies\\b|hints? ?\\d{0,2}:?$|copyright|©|\\.spoiler|-{3,}$|solutions?:?$|class solution|" \
    "进阶|通过次数|相关(?:标签|企业|题目))"
#define DISCUSSION \
    "(?i)^(?:(?:discussion|comments?)\\b[^a-z]*$|seen this question|similar questions|" \
    "评论|相似题目|面试中遇到)"
/* One may stand after the examples, whose explanations are full of words that only hint at one. */
#define PROMISE \
    "(?i)guaranteed|you (?:may|can) assume|(?:generated|chosen) (?:such|so) that|^note ?:|数据保证"
#define UNFINISHED "[a-zA-Z0-9,:]$"
#define FULL_STOP "(?<!i\\.e|e\\.g)(?<!\\.\\.)\\. (?=[A-Za-z(])|。"
/* clang-format on */

/* Far more than any page has. The rest of a longer file is only cases. */
enum { MAX_PROSE_BYTES = 64 << 10, LONGEST_SENTENCE = 600 };

/* Where the first match starts, or NULL. */
static char *find(const char *pattern, char *text) {
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(compiled(pattern), text, 0, &match)) return NULL;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    return text + start;
}

const char *sections_trim(char *page) {
    char *examples = find("(?i)input|输入", page);
    char *solutions = examples ? find(SOLUTIONS, examples) : NULL;
    if (solutions) *solutions = '\0';
    const char *front_matter = capture(FRONT_MATTER, page, 0);
    return front_matter && !matches("(?im)^input", front_matter) ? page + strlen(front_matter)
                                                                 : page;
}

const char *sections_title(const char *page) {
    return capture(TITLE, page, 1);
}

void sections_start_example(Sections *sections) {
    if (sections->part != PART_DISCUSSION) sections->part = PART_EXAMPLES;
}

/* leetcode.cn also heads a hint with its word for Constraints. The real ones have bounds. */
static bool start_constraints(Sections *sections) {
    GString *earlier = sections->constraints;
    if (earlier && strchr(earlier->str, '<')) return sections->part == PART_CONSTRAINTS;
    if (earlier) g_string_append(sections->description, earlier->str);
    sections->constraints = earlier ? g_string_truncate(earlier, 0) : g_string_new(NULL);
    sections->part = PART_CONSTRAINTS;
    return true;
}

/* Moves on to the part that the line begins, if any. Returns the line without that heading. */
static const char *follow_heading(Sections *sections, const char *line) {
    if (sections->part == PART_DISCUSSION) return line;
    const char *heading = capture(CONSTRAINTS, line, 0);
    if (heading && start_constraints(sections)) return line + strlen(heading);
    if (matches(EXAMPLE, line)) sections_start_example(sections);
    if (sections->part != PART_DESCRIPTION && matches(DISCUSSION, line))
        sections->part = PART_DISCUSSION;
    if (sections->part == PART_CONSTRAINTS && matches(AFTERWORD, line))
        sections->part = PART_AFTERWORD;
    return line;
}

static GString *section_for(const Sections *sections, const char *line) {
    if (sections->part == PART_CONSTRAINTS) return sections->constraints;
    bool is_promise = sections->part == PART_EXAMPLES && matches(PROMISE, line);
    return sections->part == PART_DESCRIPTION || is_promise ? sections->description : NULL;
}

/* A line that starts in lower case goes on with an unfinished sentence before it. */
static void add_sentence(GArray *sentences, Sentence next, bool starts_line) {
    Sentence *last =
        sentences->len ? &g_array_index(sentences, Sentence, sentences->len - 1) : NULL;
    bool goes_on = starts_line && last && g_ascii_islower(*next.words) &&
                   next.part != PART_CONSTRAINTS && matches(UNFINISHED, last->words) &&
                   strlen(last->words) < LONGEST_SENTENCE;
    if (goes_on) last->words = say("%s %s", last->words, next.words);
    else g_array_append_val(sentences, next);
}

static void add_line(Sections *sections, const char *text, int line, GArray *sentences) {
    text = follow_heading(sections, text);
    GString *section = section_for(sections, text);
    g_auto(GStrv) pieces = g_regex_split(compiled(FULL_STOP), text, 0);
    for (char **piece = pieces; piece && *piece; piece++) {
        const char *words = g_strstrip(*piece);
        if (!words[strspn(words, ". ")]) continue;
        if (section) g_string_append_printf(section, "%s\n", words);
        add_sentence(sentences,
                     (Sentence){say("%.*s", LONGEST_SENTENCE, words), line, sections->part},
                     piece == pieces);
    }
}

GArray *sections_add(Sections *sections, const char *text, size_t size, int line) {
    GArray *sentences = g_array_new(false, false, sizeof(Sentence));
    size_t room = MAX_PROSE_BYTES - sections->bytes_read;
    if (strspn(text, " \n") >= size || room == 0) return sentences;
    sections->bytes_read += MIN(size, room);
    g_autofree char *plain = plain_prose(text, MIN(size, room));
    for (const char *at = plain; *at;) {
        size_t length = strcspn(at, "\n" SOFT_BREAK);
        g_autofree char *words = g_strndup(at, length);
        if (*g_strstrip(words)) add_line(sections, words, line, sentences);
        line += at[length] == '\n';
        at += length + (at[length] != '\0');
    }
    /* Half of the Constraints would allow inputs that the other half forbids. */
    if (size > room && sections->part == PART_CONSTRAINTS)
        g_string_free(g_steal_pointer(&sections->constraints), true);
    return sentences;
}
