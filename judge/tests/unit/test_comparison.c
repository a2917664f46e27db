#include "problem/comparison.h"
#include "system/files.h"
#include "tests/unit/support.h"

TestSuite(comparison, .timeout = 30);

#define ROWS ((Shape){ELEMENT_INT, 2})
#define NUMBER ((Shape){ELEMENT_INT, 0})
#define STRING ((Shape){ELEMENT_STRING, 0})

/* Prose, and what it leaves free, open ("order?") or in doubt. */
typedef const char *const Wording[2];

static const char *summary(Comparison comparison) {
    const char *text = ORDER_NAMES[comparison.order];
    Order widest = comparison.order | comparison.open_order;
    if (widest != comparison.order) text = say("%s %s?", text, ORDER_NAMES[widest]);
    return say("%s%s%s", text, comparison.several.words ? " several" : "",
               comparison.unfound.words ? " unfound" : "");
}

static Comparison read_as(const char *text, Shape answer, bool is_class) {
    g_auto(Page) page = {0};
    cr_assert_null(page_parse(&page, text, "x.txt"), "%s", text);
    return comparison_of(&page, answer, is_class, !shape_is_pointer(answer) && !is_class);
}

static void expect_summary(const char *text, Shape answer, const char *wanted) {
    const char *got = summary(read_as(text, answer, false));
    cr_expect_str_eq(got, wanted, "%s\ngave \"%s\", not \"%s\"", text, got, wanted);
}

static void expect_descriptions(const Wording *wordings, Shape answer) {
    for (; **wordings; wordings++)
        expect_summary(say("%s\nInput: n = 1\nOutput: 1", (*wordings)[0]), answer, (*wordings)[1]);
}

static void expect_explanations(const Wording *wordings, const char *output, Shape answer) {
    for (; **wordings; wordings++)
        expect_summary(say("Input: n = 1\nOutput: %s\n%s", output, (*wordings)[0]), answer,
                       (*wordings)[1]);
}

Test(comparison, order_is_free_where_a_sentence_ties_that_to_the_answer) {
    static const Wording WORDINGS[] = {
        {"Return the rows in **any\norder**.", "any-order"},
        {"The rows are returned in either order.", "any-order"},
        {"Answer in an arbitrary order.", "any-order"},
        {"The order of the output does not matter.", "any-order"},
        {"The rows may be listed in any order.", "any-order"},
        {"Collect the rows, in any order.", "any-order"},
        {"Give the rows, in any order.", "any-order"},
        {"以 任意顺序 返回这些行。", "any-order"},
        {"按 任何 顺序 返回这些行。", "any-order"},
        {"返回这些行，顺序 不限。", "any-order"},
        {"返回这些行，顺序不限。", "any-order"},
        {"不考虑行的输出顺序。", "any-order"},
        {"The values inside each row may come in any order.", "any-order-inside"},
        {"The two values within each pair can be in either order.", "any-order-inside"},
        {"In any order.\nCompare: exact", "exact"},
        {"compare: Any-Order-Deep", "any-order-deep"},
        {NULL},
    };
    expect_descriptions(WORDINGS, ROWS);
}

Test(comparison, the_free_order_of_something_else_passes_nothing) {
    static const Wording WORDINGS[] = {
        {"The cards lie in any order.", "exact any-order-deep?"},
        {"You may not return them in any order.", "exact any-order-deep?"},
        {"Return the rows made by joining them in any order.", "exact any-order-deep?"},
        {"Return the rows after playing the moves in any order.", "exact any-order-deep?"},
        {"Return the cells in any order that keeps near ones first.", "exact any-order-deep?"},
        {"You can lay the cards in any order. Return them sorted.", "exact"},
        {"以 任意 顺序接收一些数，并 按递增的顺序 返回它们。", "exact"},
        {"// or return them in any order", "exact"},
        {"Can I return them in any order?", "exact"},
        {NULL},
    };
    expect_descriptions(WORDINGS, ROWS);
    expect_explanations((Wording[]){{"Discussion (3)\nReturn them in any order!", "exact"}, {NULL}},
                        "[]", ROWS);
}

Test(comparison, a_page_that_asks_for_all_and_names_no_order_leaves_it_open) {
    static const Wording WORDINGS[] = {
        {"Return all such rows.", "exact any-order?"},
        {"Find a list of all such rows.", "exact any-order?"},
        {"Generate an array of all such rows.", "exact any-order?"},
        {"返回所有这样的行。", "exact any-order?"},
        {"找出其中所有的行。", "exact any-order?"},
        {"Return all such rows in rising order.", "exact"},
        {"按出现的顺序返回所有行。", "exact"},
        {"升序返回所有行。", "exact"},
        {"Return all such rows.\nCompare: exact", "exact"},
        {"Given a linked list, exchange every two nodes.", "exact"},
        {"Return the groups in any order.", "any-order any-order-deep?"},
        {"Return each subset, in any order.", "any-order any-order-deep?"},
        {"Return all combinations.", "exact any-order-deep?"},
        {"返回所有子集。", "exact any-order-deep?"},
        {"返回所有组合。", "exact any-order-deep?"},
        {"Return the groups.", "exact"},
        {NULL},
    };
    expect_descriptions(WORDINGS, ROWS);
}

Test(comparison, several_answers_are_told_from_other_uses_of_any) {
    static const Wording WORDINGS[] = {
        {"If there is a tie, return any of them.", "exact several"},
        {"Find any dip.", "exact several"},
        {"Return the position of any dip.", "exact several"},
        {"Return the way to any dip.", "exact several"},
        {"When several fit, any of them will do.", "exact several"},
        {"When several fit, any one of them is right.", "exact several"},
        {"有几种拆法时，返回其中任意一种。", "exact several"},
        {"有几种拆法时，返回其中任何一种。", "exact several"},
        {"返回能用的任一下标。", "exact several"},
        {"返回 任意可行的下标。", "exact several"},
        {"返回够长的 任何 下标。", "exact several"},
        {"返回任意两数之差的最大值。", "exact"},
        {"返回任意两数之差的最小值。", "exact"},
        {"不需要返回任何值。", "exact"},
        {"Return the widest gap between any of them.", "exact"},
        {"If there are multiple answers, return the smallest.", "exact"},
        {"If several piles are largest, choose any.", "exact"},
        {"Return any dip.\nCompare: exact", "exact"},
        {NULL},
    };
    expect_descriptions(WORDINGS, NUMBER);
    expect_descriptions((Wording[]){{"Find any dip.", "exact"}, {NULL}}, (Shape){ELEMENT_BOOL, 0});
    expect_descriptions((Wording[]){{"Return its letters in any order.", "any-order several"}, {0}},
                        STRING);
}

Test(comparison, an_explanation_may_allow_other_answers) {
    static const Wording WORDINGS[] = {
        {"Explanation: [2,1] is also accepted.", "exact any-order-deep?"},
        {"Explanation: [2,3] is also accepted.", "exact several"},
        {"Its mirror would also be accepted.", "exact several"},
        {"Its mirror is also correct.", "exact several"},
        {"[2,3] is also a valid path.", "exact several"},
        {"[2,3] is also a valid path, but a longer one.", "exact"},
        {"[2,3] and [1,2] are both shortest.", "exact several"},
        {"[2,3] 和 [1,2] 都是最短的。", "exact several"},
        {"[2,3] 和 [1,2] 都是最短的，但后者更小。", "exact"},
        {"[2,3] and [3,4] are both too long.", "exact"},
        {"[2,3] and [1,2] differ.", "exact"},
        {NULL},
    };
    expect_explanations(WORDINGS, "[1,2]", (Shape){ELEMENT_INT, 1});
    expect_explanations((Wording[]){{"[1,2,null] is also accepted.", "exact several"}, {NULL}},
                        "[1,null,2]", (Shape){ELEMENT_FIRST_NODE, 0});
    expect_explanations((Wording[]){{"[2,3] is also a valid path.", "exact"},
                                    {"[2,3] is also accepted.", "exact"},
                                    {NULL}},
                        "2", NUMBER);
    expect_summary("Input: n = 1\nOutput: 1 or 5", NUMBER, "exact several");
}

Test(comparison, only_a_class_answers_at_random) {
    static const char *const WORDS[] = {"Pick a random item.", "随机选一项。"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        const char *page = say("%s\nInput: n = 1\nOutput: 1", WORDS[i]);
        cr_expect_str_eq(summary(read_as(page, NUMBER, true)), "exact several");
        expect_summary(page, NUMBER, "exact");
    }
}

Test(comparison, a_count_alone_does_not_judge_a_result_in_place) {
    static const Wording WORDINGS[] = {
        {"Drop the zeros in place, and return the new length.", "exact unfound"},
        {"Keep k items, in-place. Return k.", "exact unfound"},
        {"原地去掉零，返回新长度。", "exact unfound"},
        {"Sort in place, and count the swaps.", "exact"},
        {"Return the new length.", "exact"},
        {NULL},
    };
    expect_descriptions(WORDINGS, NUMBER);
}

Test(comparison, order_is_advised_only_without_a_description) {
    cr_expect(read_as("1. Rows\nInput: 1\nOutput: []", ROWS, false).may_advise_order);
    cr_expect_not(read_as("Turn the rows over.\nInput: 1", ROWS, false).may_advise_order);
    cr_expect_not(read_as("把这些行倒过来。\nInput: 1", ROWS, false).may_advise_order);
}

static const char TABLE[] = "number\tfunction\tshared\tanswers\trules\n"
                            "7\tpick\tyes\tany-order several\t-\n"
                            "8\tpick\tyes\t-\tn is odd; n > 2\n"
                            "9\tpickAll\tno\topen-order\t-\n"
                            "10\tpickOne\tno\texact\t-\n"
                            "11\tmisspelt\tno\tany\t-\n"
                            "12\tshort\tno\n";

static Comparison ruled(int number, const char *function, const char *prose) {
    g_auto(Page) page = {0};
    cr_assert_null(page_parse(&page, say("%s\nInput: n = 1\nOutput: []", prose), "x.txt"));
    cr_assert_null(ruling_find(&page.ruling, TABLE, number, function));
    return comparison_of(&page, ROWS, false, false);
}

Test(comparison, a_ruling_needs_its_number_only_if_the_name_is_shared) {
    cr_expect_str_eq(summary(ruled(7, "pick", "")), "any-order several");
    cr_expect_str_eq(summary(ruled(0, "pick", "")), "exact");
    cr_expect_str_eq(summary(ruled(0, "pickAll", "")), "exact any-order-deep?");
    cr_expect_str_eq(summary(ruled(7, "pickAll", "")), "exact");
}

Test(comparison, a_ruling_stands_above_the_prose_and_below_a_compare_line) {
    cr_expect_str_eq(summary(ruled(10, "pickOne", "Return any row, in any order.")), "exact");
    cr_expect_str_eq(summary(ruled(8, "pick", "Return them in any order.")), "any-order");
    cr_expect_str_eq(summary(ruled(7, "pick", "Compare: exact")), "exact");
    cr_expect_str_eq(summary(ruled(7, "pick", "Compare: any-order-inside")),
                     "any-order-inside several");
    cr_expect_str_eq(summary(ruled(9, "pickAll", "Compare: any-order")), "any-order");
}

Test(comparison, a_doubt_quotes_the_page_only_if_it_comes_from_there) {
    cr_expect_str_eq(quote_text(ruled(7, "pick", "").several),
                     "problem 7 can have several right answers");
    cr_expect_str_eq(quote_text(ruled(0, "f", "<p>A</p>\n<p>Find <b>any</b> dip</p>").several),
                     "line 2 of the page says \"Find any dip\"");
}

Test(comparison, a_row_gives_its_rules_or_says_what_is_wrong_with_it) {
    Ruling ruling;
    cr_assert_null(ruling_find(&ruling, TABLE, 8, "pick"));
    cr_expect_str_eq(ruling.rules, "n is odd; n > 2");
    cr_assert_null(ruling_find(&ruling, TABLE, 7, "pick"));
    cr_expect_null(ruling.rules);
    expect_failure(ruling_find(&ruling, TABLE, 0, "misspelt"), "\"any\" is no way");
    expect_failure(ruling_find(&ruling, TABLE, 0, "short"), "5 columns");
}

Test(comparison, every_row_of_the_rulings_is_found_and_read) {
    const char *table = read_part(home_path("testdata/rulings.tsv"), 0, 1 << 20, NULL);
    g_auto(GStrv) rows = g_strsplit(table, "\n", -1);
    cr_assert_gt(g_strv_length(rows), 2);
    int previous = 0;
    for (char **row = rows + 1; *row && **row; row++) {
        const char *function = capture("^\\d+\\t(\\w+)\\t(yes|no)\\t", *row, 1);
        int number = (int)g_ascii_strtoll(*row, NULL, 10);
        cr_assert(function && number > previous, "malformed or out of order: %s", *row);
        Page page = {0};
        cr_expect_null(page_take_ruling(&page, number, function), "%s", *row);
        cr_expect_eq(page.ruling.number, number, "%s", *row);
        previous = number;
    }
}
