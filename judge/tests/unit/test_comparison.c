#include "problem/comparison.h"
#include "tests/unit/support.h"

TestSuite(comparison, .timeout = 30);

static Comparison read_around(const char *before, const char *after, Shape answer) {
    Page page;
    cr_assert_null(
        page_parse(&page, say("%s\nInput: n = 1\nOutput: [1,2]\n%s", before, after), "x.txt"));
    Comparison comparison = comparison_of(&page, answer, false, false);
    page_release(&page);
    return comparison;
}

Test(comparison, order_is_free_only_where_and_as_far_as_the_page_frees_it) {
    static const struct {
        const char *before, *after;
        Order free, open;
    } PAGES[] = {
        {"Return the rows in any order.", "", ORDER_ANY, ORDER_EXACT},
        {"Collect the rows, in any order.", "", ORDER_ANY, ORDER_EXACT},
        {"以 任意顺序 返回这些行。", "", ORDER_ANY, ORDER_EXACT},
        {"Return the rows (order is irrelevant).", "", ORDER_ANY, ORDER_EXACT},
        {"Return all rows. You may not return them in any order.", "", ORDER_EXACT, ORDER_EXACT},
        {"You are given answers in no particular order.", "", ORDER_EXACT, ORDER_EXACT},
        {"The two values within a pair can be in either order.", "", ORDER_ANY_INSIDE, ORDER_EXACT},
        {"Return the groups in any order.", "", ORDER_ANY, ORDER_ANY_DEEP},
        {"The values inside each row may come in any order.", "", ORDER_ANY_INSIDE, ORDER_EXACT},
        {"Return the indices in any order.", "", ORDER_EXACT, ORDER_ANY_DEEP},
        {"You may perform the swaps in any order. Return the rows.", "", ORDER_EXACT, ORDER_EXACT},
        {"You can lay the cards in any order. Return them sorted.", "", ORDER_EXACT, ORDER_EXACT},
        {"Return the rows.", "// can I return them in any order", ORDER_EXACT, ORDER_EXACT},
        {"Return the rows.", "Discussion (3)\nReturn them in any order!", ORDER_EXACT, ORDER_EXACT},
        {"Return all such rows.", "", ORDER_EXACT, ORDER_ANY},
        {"Return the rows that add up to n.", "", ORDER_EXACT, ORDER_ANY},
        {"Return all such rows in rising order.", "", ORDER_EXACT, ORDER_EXACT},
        {"Return the rows.", "Explanation: [2,1] is also accepted.", ORDER_EXACT, ORDER_ANY_DEEP},
        {"Return all such rows.", "Compare: exact", ORDER_EXACT, ORDER_EXACT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++) {
        Comparison comparison =
            read_around(PAGES[i].before, PAGES[i].after, (Shape){ELEMENT_INT, 2});
        cr_expect_eq(comparison.order, PAGES[i].free, "%s %s", PAGES[i].before, PAGES[i].after);
        cr_expect_eq(comparison.open_order, PAGES[i].open, "%s %s", PAGES[i].before,
                     PAGES[i].after);
        cr_expect_null(comparison.several.words, "%s %s", PAGES[i].before, PAGES[i].after);
    }
}

Test(comparison, several_answers_are_told_from_other_uses_of_any) {
    static const struct {
        const char *sentence;
        bool allows_several;
    } SENTENCES[] = {
        {"If there is a tie, return any of them.", true},
        {"Return the position of any dip.", true},
        {"There may be more than one correct answer.", true},
        {"Ties may be broken arbitrarily.", true},
        {"When several fit, any of them will do.", true},
        {"Return the cells in any order that keeps near ones first.", true},
        {"如果有多个答案，任何一个都行。", true},
        {"Return the k boxes with the lowest weights.", true},
        {"Return the k boxes with the lowest weights. In a tie, take the first.", false},
        {"Return the widest gap between any of them.", false},
        {"If there are multiple answers, return the smallest.", false},
        {"If several piles are largest, choose any.", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SENTENCES); i++) {
        Quote several = read_around(SENTENCES[i].sentence, "", (Shape){ELEMENT_INT, 1}).several;
        cr_expect_eq(several.words != NULL, SENTENCES[i].allows_several, "%s",
                     SENTENCES[i].sentence);
    }
}
