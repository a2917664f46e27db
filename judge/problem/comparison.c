#include "problem/comparison.h"

static void leave_open(Comparison *comparison, Order order, Quote why) {
    if (!why.words || (comparison->open_order & order) == order) return;
    comparison->open_order |= order;
    comparison->open_order_why = why;
}

static void read_order(Comparison *comparison, const Prose *prose, Shape answer) {
    bool has_rows = answer.depth == 2;
    if (prose->any_order.words) {
        comparison->order = ORDER_ANY;
        comparison->order_why = prose->any_order;
    }
    if (prose->any_order_inside.words) {
        comparison->order |= has_rows ? ORDER_ANY_INSIDE : ORDER_ANY;
        comparison->order_why = prose->any_order_inside;
    }
    leave_open(comparison, ORDER_ANY_DEEP, prose->reordered);
    if (!prose->fixes_order.words) leave_open(comparison, ORDER_ANY_DEEP, prose->vague_order);
    if (!prose->fixes_order.words && !prose->any_order_inside.words)
        leave_open(comparison, ORDER_ANY, prose->asks_for_all);
    if ((comparison->order | comparison->open_order) & ORDER_ANY && has_rows)
        leave_open(comparison, ORDER_ANY_DEEP, prose->names_sets);
}

static void follow_ruling(Comparison *comparison, const Page *page) {
    const Ruling *ruling = &page->ruling;
    if (!page->has_compare_line && ruling->order != ORDER_EXACT) {
        comparison->order = ruling->order;
        comparison->order_why.words = say("problem %d allows that", ruling->number);
    }
    if (!page->has_compare_line && ruling->has_open_order)
        leave_open(comparison, ORDER_ANY_DEEP,
                   (Quote){say("problem %d names no order", ruling->number)});
    if (ruling->has_several_answers)
        comparison->several.words =
            say("problem %d can have several right answers", ruling->number);
}

Comparison comparison_of(const Page *page, Shape answer, bool is_class, bool could_be_prefix) {
    const Prose *prose = &page->prose;
    Comparison comparison = {.order = page->order, .may_advise_order = !prose->has_description};
    /* "Compare: exact" says that there is one answer. */
    if (page->has_compare_line && page->order == ORDER_EXACT) return comparison;
    if (page->ruling.settles_answers) {
        follow_ruling(&comparison, page);
        return comparison;
    }
    if (!page->has_compare_line) read_order(&comparison, prose, answer);
    if (is_class || answer.depth > 0 || answer.element != ELEMENT_BOOL)
        comparison.several = prose->several;
    if (!comparison.several.words && shape_is_pointer(answer))
        comparison.several = prose->perhaps_several;
    if (!comparison.several.words && answer.element == ELEMENT_STRING && answer.depth == 0)
        comparison.several = prose->any_order;
    if (is_class && prose->random.words) comparison.several = prose->random;
    if (could_be_prefix && prose->new_length.words) comparison.unfound = prose->in_place;
    return comparison;
}
