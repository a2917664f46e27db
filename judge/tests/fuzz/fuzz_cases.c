/* Any bytes must give cases or a message, and what was read must survive being used. */
#include "problem/cases.h"

static void use(const Case *example) {
    g_assert(g_utf8_validate(case_input_text(example), -1, NULL));
    for (Element element = ELEMENT_INT; example->expected && element <= ELEMENT_TREE; element++) {
        for (int depth = 0; depth <= 2; depth++) {
            Shape shape = {element, depth};
            const json_t *first = json_array_get(example->input, 0);
            if (value_misfit(example->expected, shape) || value_misfit(first, shape)) continue;
            bool is_exact = answers_match(first, example->expected, shape, ORDER_EXACT);
            g_assert(answers_match(first, example->expected, shape, ORDER_ANY_DEEP) || !is_exact);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *text = g_strndup((const char *)bytes, size);
    CaseFile file;
    Failure failure = cases_parse(&file, text, "fuzz.txt");
    g_assert(failure ? g_utf8_validate(failure, -1, NULL) : file.cases->len > 0);
    for (int i = 0; !failure && i < (int)file.cases->len; i++) use(case_at(file.cases, i));
    cases_release(&file);
    phrases_release();
    return 0;
}
