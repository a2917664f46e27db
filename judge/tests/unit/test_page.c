#include <string.h>
#include <unistd.h>

#include "page/page.h"
#include "system/files.h"
#include "tests/unit/support.h"

TestSuite(page, .timeout = 30);

/* Every case as [input, output]. */
static json_t *as_pairs(const Page *file) {
    json_t *all = json_array();
    for (int i = 0; i < (int)file->examples->len; i++)
        json_array_append_new(all, json_pack("[O O?]", example_at(file->examples, i)->input,
                                             example_at(file->examples, i)->expected));
    return all;
}

static void expect_cases(const char *page, const char *json) {
    Page file;
    Failure failure = page_parse(&file, page, "x.txt");
    cr_expect_null(failure, "%s gave: %s", page, failure);
    g_autoptr(json_t) all = as_pairs(&file);
    expect_value(all, json, page);
    page_release(&file);
}

static void expect_refusal(const char *page, const char *pattern) {
    Page file;
    expect_failure(page_parse(&file, page, "x.txt"), pattern);
    page_release(&file);
}

Test(page, another_answer_counts_only_if_the_page_plainly_accepts_it) {
    static const char *const SENTENCES[][2] = {
        {"Explanation: \"aba\" is also a valid answer.", "'aba'"},
        {"Explanation: Not \"b\". `\"aba\"` would also be accepted", "'aba'"},
        {"解释：\"aba\" 同样是符合题意的答案。", "'aba'"},
        {"With [1] as the root, [[1,null],[2]] is also accepted:\n", "[[1,null],[2]]"},
        {"Another valid answer is **[5,2]**.", "[5,2]"},
        {"Note that another valid answer is [5,2] and it passes too.", "[5,2]"},
        {"Other valid answers are [[5],[2]] and [6].", "[[5],[2]],[6]"},
        {"[5], [6] and [7] are also correct.", "[5],[6],[7]"},
        {"[5]、[6] 和 [7] 也是正确答案。", "[5],[6],[7]"},
        {"另一个正确答案是 [5]。", "[5]"},
        {"Any mix of \"a\", \"b\" would also be accepted.", NULL},
        {"[2,3] is also a valid sequence.", NULL},
        {"[2,3] is also a valid answer, but it is not the smallest.", NULL},
        {"[2,3] is not accepted. Any of them will do.", NULL},
        {"[a,b] is also accepted.", NULL},
        {"Example 2:\n[2,3] is also accepted.\nInput: 2", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
        Page file;
        const char *sentence = SENTENCES[i][0], *output = strchr(sentence, '"') ? "\"\"" : "[]";
        cr_assert_null(page_parse(&file, say("Input: 1\nOutput: %s\n%s", output, sentence), "x"));
        const json_t *named = example_at(file.examples, 0)->also_right;
        if (SENTENCES[i][1]) expect_value(named, say("[%s]", SENTENCES[i][1]), SENTENCES[i][0]);
        else cr_expect_eq(json_array_size(named), 0, "%s", SENTENCES[i][0]);

        page_release(&file);
    }
}

Test(page, entities_are_decoded_only_on_a_page_in_html) {
    expect_cases("<pre>\n<strong>Input:</strong>&nbsp;s = &quot;a &lt; &amp;gt;&quot;\n"
                 "<strong>Output:</strong> \"&gt;\"\n</pre>",
                 "[[['a < &gt;'],'>']]");
    expect_cases("Input: s = \"</b> &amp;\"\nOutput: \"&\"", "[[['</b> &amp;'],'&']]");
}

Test(page, one_example_in_every_layout) {
    static const char *const PAGES[] = {
        "Input: a = [1,-2], k = 3\nOutput: true",
        "1. Title\n\nExample 1:\n\nInput: a = [1,-2], k = 3\n\nOutput: true\n\nExplanation: k = 3.",
        "INPUT: a=[1,-2],k=3\r\nOUTPUT: True\r\n",
        "input: a = [1,-2], k = 3\routput: true\r",
        "**Input:** a = \\[1,-2\\], k = 3\n**Output:** true",
        "> **Input**: `a = [1,-2], k = 3`\n> **Output**: `true`",
        "- __Input:__ a = [1,-2], k = 3\n- __Output:__ true",
        "<strong>Input:</strong> a = [1,-2], k = 3\n<strong>Output:</strong> true",
        "```text\nInput: a = [1,-2], k = 3\nOutput: true\n```",
        "Input:\u00A0a\u00A0=\u00A0[1,\u00A0−2],\u200B k = 3\nOutput:\u00A0true\u00A0",
        "Input: a = [\n  1,\n  -2\n],\nk = 3\nOutput:\ntrue",
        "Input:\na = [1,-2]\nk = 3\nOutput: true.",
        "Input\n[1,-2]\n3\nOutput\ntrue",
        "Example 1: Input: a = [1,-2], k = 3 Output: true Explanation: none",
        "示例 1：\n输入：a = [1,-2], k = 3\n输出：true\n解释：略",
        "Input\na =\n[1,-2]\nk =\n3\nOutput\nfalse\nExpected\ntrue",
        "输入\na =\n[1,-2]\nk =\n3\n输出\nfalse\n预期结果\ntrue",
        "Your input\n[1,-2]\n3\nStdout\ninput: 7\nOutput\nfalse\nExpected answer\ntrue",
        "Input a = [1,-2], k = 3\nOutput true",
        "input: a = [1,-2], k = 3, output: true",
        "Input: a = [1,-2], k = 3Output: true",
        "Input: an array and a count\nOutput: a verdict\nInput: a = [1,-2], k = 3\nOutput: true",
        "Compare: each item with the next\nInput: a = [1,-2], k = 3\nOutput: true",
        "Output 3 numbers at most.\nInput: a = [1,-2], k = 3\nOutput: true",
        "Read the input: it is short. The output: 1 or 0.\nInput: a = [1,-2], k = 3\nOutput: true",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++) expect_cases(PAGES[i], "[[[[1,-2],3],true]]");
}

Test(page, strings_keep_their_punctuation) {
    expect_cases("Input: s = \"a = [1], Output: *2*\", c = 'x', t = “y”\nOutput: \"\"",
                 "[[['a = [1], Output: *2*','x','y'],'']]");
}

Test(page, long_long_is_exact) {
    expect_cases("Input: n = 9007199254740993\nOutput: -9223372036854775808",
                 "[[[9007199254740993],-9223372036854775808]]");
}

Test(page, first_k_elements) {
    expect_cases("Input: a = [4,4,7]\nOutput: 2, a = [4,7,_]", "[[[[4,4,7]],[4,7]]]");
    expect_cases("Input: a = [4]\nOutput: Return 1, and the first item is: [4]", "[[[[4]],[4]]]");
    static const char *const EXPLANATIONS[] = {"The first item should be: [4]", "a is [4,_].",
                                               "The first k are [4,9]", "It begins with [4]"};
    for (size_t i = 0; i < G_N_ELEMENTS(EXPLANATIONS); i++) {
        const char *example = say("Input: a = [4,4]\nOutput: 1\n%s", EXPLANATIONS[i]);
        expect_cases(say("Work in place.\n%s", example), "[[[[4,4]],[4]]]");
        expect_cases(example, "[[[[4,4]],1]]");
    }
}

Test(page, the_prose_may_name_the_argument_that_changes) {
    g_auto(Page) page = {0};
    cr_assert_null(page_parse(&page, "Modify b in-place.\nInput: a = 1, b = [3]\nOutput: []", "x"));
    cr_expect_eq(example_at(page.examples, 0)->named_argument, 2);
}

Test(page, an_explanation_does_not_replace_the_output) {
    expect_cases("Input: 1\nOutput: 2\nExplanation: so\nexpected: [1]", "[[[1],2]]");
}

static void expect_sections(const char *text, const char *description, const char *constraints) {
    g_auto(Page) page = {0};
    Failure failure = page_parse(&page, text, "x.txt");
    cr_assert_null(failure, "%s gave: %s", text, failure);
    cr_expect_str_eq(page.description, description, "%s gave %s", text, page.description);
    cr_expect_eq(g_strcmp0(page.constraints, constraints), 0, "%s gave %s", text, page.constraints);
}

#define EXAMPLE "\nInput: n = 1\nOutput: 2\n"

Test(page, prose_loses_its_markup) {
    static const char *const PROSE[][2] = {
        {"<p>a <b>b</b><!-- c --></p><li>`d` &le; 5</li>", "a b\nd <= 5"},
        {"10<sup>5</sup> 2<sup>n - 1</sup><sup></sup> 10⁵ 10**5 10^{5}",
         "10^5 2^(n - 1) 10^5 10^5 10^5"},
        {"$1 \\le n \\leq 2 \\times m \\cdot k$", "1 <= n <= 2 * m * k"},
        {"**a** *b c* _d_ __e__ 2*f*g a\\[i\\] x_i", "a b c d e 2*f*g a[i] xi"},
        {"[a link](https://example.com), [b](/c) and d[i](e)", "a link, b and d[i](e)"},
        {"- a\n• b\n· c\n◦ d\n▪ e\n## f\n2. g", "a\nb\nc\nd\ne\nf\ng"},
        {"a  b\tc \"**  \"", "a b c \"**  \""},
        {"$a$\n$2 ** 3$", "a\n2^3"},
        {"（a ≤ −b）", "(a <= -b)"},
        {"One. Two, i.e. b, e.g. c ... d。三", "One\nTwo, i.e. b, e.g. c ... d\n三"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PROSE); i++)
        expect_sections(say("%s" EXAMPLE, PROSE[i][0]), say("%s\n", PROSE[i][1]), NULL);
}

Test(page, the_constraints_run_from_their_heading_to_what_follows_them) {
    g_auto(GStrv) headings = g_strsplit(
        "**Constraints:**\n|## Constraint\n|提示： |限制：|约束条件：|数据范围\n", "|", -1);
    g_auto(GStrv) ends = g_strsplit(
        "Follow-up: faster|Accepted|Acceptance Rate|Submissions|Related Topics|Topics|Companies|"
        "Hint 1|Copyright|© 2026|.spoiler {|---|Solution|class Solution:|进阶：|通过次数|"
        "相关标签|相关企业|相关题目|Discussion (2)|Comments|Seen this question?|"
        "Similar Questions|评论|相似题目|面试中遇到过|Example:|示例|Input: n = 2\nOutput: 3",
        "|", -1);
    for (char **heading = headings; *heading; heading++)
        expect_sections(say("Add." EXAMPLE "%sn < 9\nn is odd", *heading), "Add.\n",
                        "n < 9\nn is odd\n");
    for (char **end = ends; *end; end++)
        expect_sections(say("Add." EXAMPLE "Constraints:\nn < 9\n%s\nn < 5", *end), "Add.\n",
                        "n < 9\n");
    expect_sections("求和\n提示：\n用加法" EXAMPLE "提示：\nn < 9", "求和\n用加法\n", "n < 9\n");
    expect_sections(EXAMPLE "comment */ goes\nConstraints:\nn < 9", "", "n < 9\n");
}

Test(page, of_the_examples_only_promises_join_the_description) {
    static const char *const PROMISES[] = {
        "n is guaranteed odd",    "You may assume n > 0", "You can assume n > 0", "Note: n > 0",
        "n is chosen so that it", "Generated such that",  "数据保证 n > 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(PROMISES); i++)
        expect_sections(say("Add." EXAMPLE "Explanation: n is odd.\n%s", PROMISES[i]),
                        say("Add.\n%s\n", PROMISES[i]), NULL);
}

Test(page, a_readme_is_read_from_its_title_to_its_solutions) {
    static const char *const ENDS[] = {"<!-- description:end -->", "## Solutions", "## 解法"};
    const char *head = "---\nlevel: 1\ntags:\n  - Sums\n---\n\n# [12. Add](https://example.com)";
    for (size_t i = 0; i < G_N_ELEMENTS(ENDS); i++) {
        g_auto(Page) page = {0};
        const char *text = say("%s" EXAMPLE "Constraints:\nn < 9\n%s\nOutput: 3", head, ENDS[i]);
        cr_assert_null(page_parse(&page, text, "x.md"));
        cr_expect_eq(page.number, 12);
        cr_expect_str_eq(page.title, "12. Add");
        cr_expect_str_eq(page.description, "Add\n");
        cr_expect_str_eq(page.constraints, "n < 9\n");
        cr_expect_eq(example_at(page.examples, 0)->input_line, 8);
    }
}

Test(page, only_what_surrounds_the_examples_is_trimmed) {
    expect_cases("---\nInput: 1\nOutput: 2\n---\n", "[[[1],2]]");
    expect_cases("## Solution\n\n## Solution\n输入：1\n输出：2\n## 解法\n输出：3", "[[[1],2]]");
}

Test(page, a_title_may_be_a_link_in_html) {
    g_auto(Page) page = {0};
    cr_assert_null(page_parse(&page, "<h2><a href=\"/add\">12. Add</a></h2>" EXAMPLE, "x.md"));
    cr_expect_eq(page.number, 12);
}

Test(page, an_input_may_wait_for_a_reference) {
    expect_cases("Last Executed Input\nUse Testcase\nn =\n1", "[[[1],null]]");
    expect_cases("Input: n = 1\nInput: n = 2\nOutput: 5", "[[[1],null],[[2],5]]");
}

Test(page, habits_of_leetcode_cn) {
    expect_cases("输入：n = 1\n输出：[\n  [1],\n  [2],\n]", "[[[1],[[1],[2]]]]");
    expect_cases("输入：n = 1\n输出：1 或 5", "[[[1],1]]");
    expect_cases("按这样输出：\n\"a\" 或别的\n示例：输入：1\n输出：2", "[[[1],2]]");
    expect_cases("输入 0 以后得到 \"0\"\n输入：n = 1\n输出：2", "[[[1],2]]");
    expect_cases("<pre><b>输入：</b>[<u>1</u>]\n<b>输出：</b><span style=\"\n a: b;\">2</span>",
                 "[[[[1]],2]]");
    expect_cases("<pre><b>输入</b>\n1\n<b>输出</b>\n2</pre>", "[[[1],2]]");
    expect_cases("<li><b>输入：</b>1\n<b>输出：</b>2</li>", "[[[1],2]]");
}

Test(page, the_example_of_a_class_may_be_code) {
    const char *code =
        "Box b = new Box(3, \"a\");\nb.put([1]); // full\nb.size(); // 返回 1，满了\n"
        "b.has(2); // returns false\n";
    const char *calls = "[[['Box','put','size','has'],[[3,'a'],[[1]],[],[2]]],[null,null,1,false]]";
    expect_cases(say("示例：\n%s", code), say("[%s]", calls));
    expect_cases(say("Example 1:\n%sExample 2:\n%s", code, code), say("[%s,%s]", calls, calls));
    expect_cases(say("%sExample 1:\nInput: 1\nOutput: 2\n%s", code, code), "[[[1],2]]");
    expect_refusal(say("Example 1:\n%sb.put(x);", code), "no \"Input");
}

Test(page, nothing_is_dropped_silently) {
    expect_refusal("A title\n", "no examples");
    expect_refusal("| Input | Output |\n| 1 | 2 |", "^x.txt:1: .*table");
    expect_refusal("Input: n = 0101\nOutput: 2", "^x.txt:1: .*in decimal");
    expect_refusal("Inptu: n = 1\nOutput: 2", "^x.txt:2: .*no Input");
    expect_refusal("Input: n = 1\nOutput: 2\nOutput: 3", "^x.txt:3: .*no Input");
    expect_refusal("Example 1:\nn is 1\nExample 2:\nInput: n = 2\nOutput: 2",
                   "^x.txt:1: this example has no");
    expect_refusal("Input: n = 1 and more\nOutput: 2", "^x.txt:1: cannot read \"and more\"");
    expect_refusal("Input: n = 1\nOutput: 1,000", "^x.txt:2: cannot read");
    expect_refusal("Input: n = 1\nOutput: 1 or 2 or 3", "^x.txt:2: cannot read");
    expect_refusal("Input: a = [1,\n2\nOutput: 2", "^x.txt:3: .*is a \\] or a quote missing");
    expect_refusal("Input: a = [1,\n2 3]\nOutput: 2", "^x.txt:2: ");
    expect_refusal("Input: s = \"a\nOutput: 2", "^x.txt:1: .*closing quote");
    expect_refusal("Input: s = \"\xE9\"\nOutput: 2", "^x.txt:1: .*not UTF-8");
    expect_refusal("Input: n = 99999999999999999999\nOutput: 2", "^x.txt:1: too big");
    expect_refusal("Input: a = [1]\nOutput: 3, a = [1]", "^x.txt:2: .*3 elements");
    expect_refusal("Input: a = 1, b = 2\nOutput: 1\nInput: b = 1, a = 2\nOutput: 1",
                   "^x.txt:3: .*another order");
    expect_refusal("Compare: sorted\nInput: n = 1\nOutput: 1", "^x.txt:1: .*any-order-deep");
    expect_refusal("Compare: exact\nCompare: any-order", "^x.txt:2: .*contradicts");
}

static const char *repeated(const char *text, int count) {
    GString *all = g_string_new(NULL);
    while (count-- > 0) g_string_append(all, text);
    return phrase_take(g_string_free(all, false));
}

Test(page, each_limit_from_both_sides) {
    expect_cases("Input: [[[[[[[[1]]]]]]]]", "[[[[[[[[[[[1]]]]]]]]],null]]");
    expect_refusal(say("Input: %s", repeated("[", 9)), "nested more than 8");
    expect_cases(say("Input: %s1", repeated("1, ", 11)), "[[[1,1,1,1,1,1,1,1,1,1,1,1],null]]");
    expect_refusal(say("Input: %s1", repeated("1, ", 12)), "more than 12 arguments");
    Page file;
    cr_expect_null(page_parse(&file, repeated("Input: n = 1\n", MAX_CASES), "x.txt"));
    page_release(&file);
    expect_refusal(repeated("Input: n = 1\n", MAX_CASES + 1), "more than 10000 cases");
    expect_sections(say(EXAMPLE "Constraints:\n%s", repeated("n < 9\n", 20000)), "", NULL);
}

Test(page, many_near_labels_are_only_prose) {
    expect_refusal(repeated("output: x y ", 300000), "^x.txt has no examples");
    expect_refusal(repeated("Stdout\n", 300000), "^x.txt has no examples");
}

Test(page, files_as_windows_saves_them) {
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(ENCODINGS); i++) {
        size_t size = 0;
        g_autofree char *bytes = g_convert("\uFEFFInput: s = \"é\"\r\nOutput: 1\r\n", -1,
                                           ENCODINGS[i], "UTF-8", NULL, &size, NULL);
        g_autofree char *path = NULL;
        close(g_file_open_tmp(NULL, &path, NULL));
        cr_assert_null(write_file(path, bytes, size, false));
        Page file;
        Failure failure = page_read(&file, path);
        unlink(path);
        cr_assert_null(failure, "%s", failure);
        g_autoptr(json_t) all = as_pairs(&file);
        expect_value(all, "[[['é'],1]]", ENCODINGS[i]);
        page_release(&file);
    }
}

static const char *pick(GRand *random, const char *first, const char *second, const char *third) {
    const char *choices[] = {first, second, third};
    return choices[g_rand_int_range(random, 0, 3)];
}

static const char *written(GRand *random, const json_t *value) {
    size_t layouts[] = {JSON_COMPACT, 0, JSON_INDENT(2)};
    return phrase_take(
        json_dumps(value, JSON_ENCODE_ANY | layouts[g_rand_int_range(random, 0, 3)]));
}

Test(page, random_pages_round_trip) {
    g_autoptr(GRand) random = g_rand_new_with_seed(51);
    for (int round = 0; round < 400; round++) {
        g_autoptr(json_t) wanted = json_array();
        g_autoptr(GString) page =
            g_string_new(pick(random, "", "7. A title\n\n", "Given x = [1], find it.\n"));
        for (int example = g_rand_int_range(random, 1, 4); example > 0; example--) {
            json_t *input = json_array(), *output = random_value(random, random_shape(random));
            g_string_append(page, pick(random, "Input: ", "**Input:** ", "Example 1:\n\ninput:\n"));
            for (int argument = g_rand_int_range(random, 1, 4); argument > 0; argument--) {
                json_t *value = random_value(random, random_shape(random));
                g_string_append_printf(page, "x%d = %s%s", argument, written(random, value),
                                       argument > 1 ? pick(random, ", ", ",\n", "\n") : "\n");
                json_array_append_new(input, value);
            }
            g_string_append_printf(page, "Output: %s%s", written(random, output),
                                   pick(random, "\n", " \n\n", "\nExplanation: [1] = 2\n"));
            json_array_append_new(wanted, json_pack("[oo]", input, output));
        }
        g_string_replace(page, "\n", pick(random, "\n", "\r\n", "\r"), 0);
        Page file;
        Failure failure = page_parse(&file, page->str, "x.txt");
        cr_assert_null(failure, "%s\n%s", page->str, failure);
        g_autoptr(json_t) all = as_pairs(&file);
        cr_assert(json_equal(all, wanted), "%s\nwas read as %s", page->str, dumped(all));
        cr_assert_eq(file.order, ORDER_EXACT);
        page_release(&file);
    }
}
