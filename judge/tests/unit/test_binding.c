#include <string.h>

#include "problem/binding.h"
#include "tests/unit/support.h"

TestSuite(binding, .timeout = 30);

/* A letter and stars: "i*" is int*, and c, d, l, v are char, double, ListNode and void. */
static Type type_from(const char *code) {
    Element base = *code == 'i'   ? ELEMENT_INT
                   : *code == 'c' ? ELEMENT_CHAR
                   : *code == 'd' ? ELEMENT_DOUBLE
                   : *code == 'l' ? ELEMENT_LIST
                                  : ELEMENT_VOID;
    return (Type){"T", true, base, (int)strlen(code) - 1};
}

/* `types` is the returned type and then the parameters'. */
static Binding bound(const char *types, const char *page) {
    g_auto(GStrv) codes = g_strsplit(types, " ", -1);
    Function function = {"f", .returned = type_from(codes[0])};
    for (char **code = codes + 1; *code; code++)
        function.parameters[function.parameter_count++] = (Parameter){type_from(*code), "p"};
    Page file;
    cr_assert_null(page_parse(&file, page, "x.txt"));
    Binding binding = method_bind(&function, ROLE_FUNCTION, file.examples);
    page_release(&file);
    return binding;
}

static void expect_first_argument(const char *types, const char *input, int count, Element element,
                                  int depth) {
    Binding binding = bound(types, say("Input: %s", input));
    cr_assert_null(binding.misfit, "%s", binding.misfit);
    cr_expect_eq(binding.method.signature.argument_count, count);
    cr_expect_eq(binding.method.signature.arguments[0].element, element);
    cr_expect_eq(binding.method.signature.arguments[0].depth, depth);
}

Test(binding, the_cases_settle_what_a_char_pointer_is) {
    expect_first_argument("i c* i", "\"ab\", 2", 2, ELEMENT_STRING, 0);
    expect_first_argument("i c* i", "[\"a\"]", 1, ELEMENT_CHAR, 1);
    expect_first_argument("i c** i i*", "[[\"a\"]]", 1, ELEMENT_CHAR, 2);
    expect_first_argument("i c** i i* i", "[\"ab\"], [1]", 2, ELEMENT_STRING, 1);
    expect_first_argument("i c** i i* i", "[[\"a\"]], 1", 2, ELEMENT_CHAR, 2);
}

Test(binding, arrays_of_nodes) {
    expect_first_argument("l* l** i", "[[1,2],[]]", 1, ELEMENT_LIST, 1);
}

Test(binding, the_answer_may_be_an_argument) {
    Binding in_place = bound("v i d* i", "Input: 1, [1.5]\nOutput: [2]");
    cr_assert_null(in_place.misfit);
    cr_expect_eq(in_place.method.signature.form, ANSWER_IN_PLACE);
    cr_expect_eq(in_place.method.signature.answer_argument, 1);
    cr_expect_eq(bound("v i* i i* i", "Input: a = [1], b = [2]\nOutput: b = [1]")
                     .method.signature.answer_argument,
                 1);
    cr_expect_eq(bound("i i* i", "Input\n[1,1]\nExpected\n[1]").method.signature.form,
                 ANSWER_PREFIX);
    cr_expect_eq(bound("i i* i", "Input: [1,1]\nOutput: 1, a = [1,_]").method.signature.form,
                 ANSWER_PREFIX);
}

Test(binding, a_misfit_names_its_line) {
    expect_failure(bound("i i", "Input: 1\nOutput: 1\nInput: 1, 2").misfit,
                   "^x.txt:3: the input has 2 values");
    expect_failure(bound("i i", "Input: 2147483648").misfit, "^x.txt:1: .*out of range for an int");
    expect_failure(bound("i i", "Input: 1\n\nOutput: [1]").misfit,
                   "^x.txt:3: the output .*not an int");
    expect_failure(bound("i* i", "Input: 1\nOutput: [1]").misfit, "conventions");
}

Test(binding, a_tree_has_no_orphans) {
    g_autoptr(json_t) tree = parsed("[1,null,null,2]");
    expect_failure(value_misfit(tree, (Shape){ELEMENT_TREE, 0}), "2 has no parent");
}
