#include "page/prose.h"

#include <string.h>

#include "page/literal.h"

enum { SHORTEST_SENTENCE = 4, LONGEST_SENTENCE = 600, QUOTE_WIDTH = 120 };
/* Far more than any page has. The rest of a longer file is only cases. */
enum { MAX_PROSE_BYTES = 64 << 10 };

/* Each pattern ignores letter case, and has leetcode.cn's words after the English ones. */
#define EXPLANATION "(?i)^\\W*explanation|^解释"
#define CONSTRAINTS "(?i)^\\W*constraints\\b|^提示"
#define DISCUSSION                                                                                 \
    "(?i)^(discussion|comments?\\b|seen this question|similar questions|评论|相似题目)"
#define REMARK "(?i)^(//|/\\*)|\\?$|\\bI('m| am| think| thought| was| got| tried)\\b"

#define FREE "(any|arbitrary) order"
#define ANY_ORDER                                                                                         \
    "(?i)" FREE                                                                                           \
    "|order\\b.{0,60}(not|n't) matter|(任意|任何|不限) ?顺序|(不考虑|不要求).{0,24}顺序|" \
    "顺序.{0,12}(不重要|不限|任意)"
#define ABOUT_ANSWER "(?i)\\b(return|output|answer|result|listed|reported)|返回|输出|答案"
#define ABOUT_STEPS                                                                                \
    "(?i)\\b(concatenat|rearrang|reorder|appl[iy]|perform|visit|remov|replac|swap|pick|choos|"     \
    "select|complet|"                                                                              \
    "finish)\\w*((?!return).){0,60}" FREE "|" FREE ".{0,40}\\b(and|then) return|" FREE             \
    " (that|which|satisf)|"                                                                        \
    "顺序.{0,3}(执行|连接|重新|完成|选择|访问|进行|应用)"
#define ASKS_FOR_ONE_ORDER                                                                         \
    "(?i)\\b(by|after) \\w+ing\\b((?!return).)*" FREE                                              \
    "|\\b(input|given|they) (\\w+ ){0,2}(come|arrive|appear|be given)s? in " FREE                  \
    "|\\breturn the (\\w+ )?(sorted|lexicographically)|\\b(answer|result|them) sorted"
#define INSIDE_ROWS                                                                                \
    "(?i)\\b(inside|within|in) (each|every|an?) (list|row|group|array|pair|subset|combination)|"   \
    "\\bin the (lists|rows|groups)|(列表|每组|每行)中的"
#define BOTH_LEVELS "(?i)order of .{1,40} and the order of|\\b(both|as well as|and so may)\\b"
#define OF_SCALARS                                                                                 \
    "(?i)\\b(indices|indexes|integers|values|numbers) (of the \\w+ )?(may be returned )?in any"
#define ASKS_FOR_ALL                                                                               \
    "(?i)\\b(return|find|list|give|generate|output|collect)\\b.{0,60}\\b(all|every|coordinates)"   \
    "\\b|"                                                                                         \
    "\\breturn (an?|the) (list|array) (of|containing) .{1,40} "                                    \
    "(that|which|who)\\b|\\breturn the \\w+s (that|which|who)\\b|(返回|找出|生成).{0,60}所有"
#define NAMES_SETS                                                                                 \
    "(?i)\\b(subsets?|combinations?|groups?|grouped|triplets|quadruplets|power "                   \
    "set)\\b|子集|组合|分组|元组"
#define FIXES_ORDER                                                                                \
    "(?i)\\b(return|answer|result|output)\\b.*(\\bsorted\\b|(?<!any "                              \
    ")\\border\\b|traversal|\\w\\[i\\](?! = \\[)|\\bi-?th\\b)|"                                    \
    "\\b(sort|order) (them|the "                                                                   \
    "(answer|result|output))|返回.*(排序|升序|降序|递增|递减|顺序|遍历)|"          \
    "(升序|降序|递增|递减|顺序).*返回"
#define SEVERAL                                                                                                                  \
    "(?i)(?<!not )\\b(return|output|print|give|construct|find)s? (the \\w+ (to|of) )?any\\b(?! "                                 \
    "(arbitrary )?order)|"                                                                                                       \
    "\\breturns? one of the|\\bany (valid|such|correct) (answer|solution)|" FREE                                                 \
    " (that|which|satisf)|"                                                                                                      \
    "\\b(multiple|several|more than one|not unique)\\b((?!choose|pick|delet|remov|consider).)*"                                  \
    "\\b(any|either|whichever)( one)?( of \\w+)?( is| will| would| can|\\W*$)|"                                                  \
    "\\b(may|can|could) be (multiple|several) (correct|valid)|"                                                                  \
    "(返回|输出|找出).{0,45}(任意|任何|任) ?一(?!.*最(大|小|少|多))|(返回满足|返回 "                      \
    "?任[意何]).{0,30}(矩阵|数组|答案)(?!.*最(大|小|少|多))|"                                                      \
    "(多个|多种).{0,18}(答案|解|方案|结果).*(任意|任何|任一)|任何.*(正确|有效)答案|(任意|任何|任)" \
    " ?一.{0,30}(即可|均可|都可以)"
#define ALSO_RIGHT                                                                                                             \
    "(?i)\\balso (a |an |be |been |have been |are )?(accept|correct|valid "                                                    \
    "(answer|output))|\\bstill be accepted|"                                                                                   \
    "\\b(an)?other (valid |accepted |correct )?(answer|output)s? "                                                             \
    "(is|are|include|as|that|such)|\\banother accepted|"                                                                       \
    "也.{0,18}(合法|正确|有效|符合题意|可行|接受).{0,6}答案|同样是符合题意|也.{0,9}被接受|也.{0," \
    "6}是.{0,18}(正确|可行|有效|满足题目要求)|另一个.{0,"                                                      \
    "12}答案"
#define PERHAPS_SEVERAL                                                                            \
    "(?i)\\balso (a |an )?valid|\\bone possible (answer|output)|\\bother possible "                \
    "(solution|answer)|一个可能的答案"
/* Items that tie for the last place are as good as each other, unless the page chooses. */
#define BEST_FEW                                                                                   \
    "(?i)\\b(return|find) the [kmn] \\w+s\\b.{0,80}\\bwith the "                                   \
    "(smallest|largest|lowest|highest|least|greatest|most|fewest) \\w+s\\b|"                       \
    "(返回|找到|找出)和最(小|大)的 ?k ?个"
#define BREAKS_TIES                                                                                \
    "(?i)\\b(ties?|tied|unique|lexicographic\\w*)\\b|\\bif\\b.*\\b(same|equal)\\b|唯一|字典序"
#define RESERVED "(?i)\\b(but|however|although)\\b"
#define IN_PLACE "(?i)\\bin[- ]place\\b|\\b(modify|modifying|stored? in) the input|原地"
#define NEW_LENGTH                                                                                 \
    "(?i)\\bnew (length|size)|\\breturn k\\b|\\bfirst \\w+ "                                       \
    "(elements|characters|items|slots)|新长度"

#define VALUE "(\\[(?:[^][\\n]++|\\[[^][\\n]*+\\])*+\\]|\"[^\"\\n]*+\")"
#define FIRST_ITEMS                                                                                \
    "(?i)\\bfirst (?:\\w+ "                                                                        \
    ")?(?:element|character|item|value|slot)s?\\b[^[]*\\b(?:should|must|will|are|is)\\b[^[]"       \
    "*" VALUE
/* "Also a valid sequence, but not the largest" must not count, so the sentence has to end there. */
#define ANSWER "(?:valid|accepted|acceptable|correct) (?:answer|output)"
#define NAMED                                                                                      \
    "(?i)(?|" VALUE " *(?:(?:is also|would also be) (?:an? " ANSWER "|accepted|correct)|"          \
    "同样是符合题意的答案|也将被视为正确答案)|another " ANSWER " is:? *" VALUE                     \
    ") *(?:[.:]|。|：)?$"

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
    if (reader->part == PART_CONSTRAINTS &&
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

static void read_sentence(ProseReader *reader, Quote sentence) {
    Prose *prose = reader->prose;
    const char *words = sentence.words;
    reader->is_in_explanation |= matches(EXPLANATION, words);
    if (reader->part == PART_EXAMPLES && matches(CONSTRAINTS, words))
        reader->part = PART_CONSTRAINTS;
    if (reader->part != PART_DESCRIPTION && matches(DISCUSSION, words))
        reader->part = PART_DISCUSSION;
    if (reader->part == PART_DISCUSSION || matches(REMARK, words)) return;

    if (matches(ANY_ORDER, words)) read_free_order(reader, sentence);
    else if (reader->part == PART_DESCRIPTION) note(&prose->fixes_order, sentence, FIXES_ORDER);
    note(&prose->several, sentence, SEVERAL);
    if (matches(ALSO_RIGHT, words) && !matches(RESERVED, words))
        read_other_answer(reader, sentence);
    else if (!matches(RESERVED, words)) note(&prose->perhaps_several, sentence, PERHAPS_SEVERAL);
    note(&prose->in_place, sentence, IN_PLACE);
    note(&prose->new_length, sentence, NEW_LENGTH);
    if (reader->output && prose->in_place.words && !reader->first_items)
        reader->first_items = value_in(FIRST_ITEMS, words);
    if (reader->part != PART_DESCRIPTION) return;
    prose->has_description |= matches("(\\w+\\W+){3}\\w|[\\x80-\\xff]{18}", words);
    note(&prose->asks_for_all, sentence, ASKS_FOR_ALL);
    note(&prose->names_sets, sentence, NAMES_SETS);
    read_ties(prose, sentence);
    note(&prose->random, sentence, "(?i)\\brandom|随机");
}

/* A line that starts in lower case goes on with the sentence before it. */
static size_t sentence_length(const char *text, size_t size) {
    size_t length = 0;
    while (length < MIN(size, LONGEST_SENTENCE)) {
        const char *at = text + length++;
        if (*at == '\n' && !g_ascii_islower(at[1])) break;
        if (strchr(".!?", *at) && g_ascii_isspace(at[1]) && !(length > 3 && at[-2] == '.')) break;
        if (g_str_has_prefix(at, "。")) return MIN(length + strlen("。") - 1, size);
    }
    return length;
}

/* Markup goes, but not from inside a string. */
static char *plain_words(const char *text, size_t length) {
    const GRegex *markup =
        compiled("(\"[^\"]*\")|</?[a-zA-Z][^<>]*>|\\*\\*|(?<!/)\\*(?=\\w)|(?<=\\w)\\*(?!/)|`|__");
    g_autofree char *bare = g_regex_replace(markup, text, (gssize)length, 0, "\\1", 0, NULL);
    char *words = g_regex_replace(compiled("(\"[^\"]*\")|([ \\t\\n])[ \\t\\n]*"), bare ? bare : "",
                                  -1, 0, "\\1\\2", 0, NULL);
    return g_strstrip(g_strdelimit(words ? words : g_strdup(""), "\n\t", ' '));
}

void prose_read(ProseReader *reader, const char *text, size_t size, int line) {
    for (size_t at = 0, length = 0; at < size && reader->bytes_read < MAX_PROSE_BYTES;
         at += length) {
        length = sentence_length(text + at, size - at);
        if (length >= SHORTEST_SENTENCE) {
            reader->bytes_read += length;
            g_autofree char *words = plain_words(text + at, length);
            read_sentence(reader, (Quote){words, line});
        }
        for (size_t i = 0; i < length; i++) line += text[at + i] == '\n';
    }
}
