#include "report/rules.h"

enum { SHOWN_INPUTS = 4 };

static void append_inputs(GString *text, const char *heading, const CaseSet *set) {
    int first = 0, size = case_set_size(set);
    while (first < size && case_at(set, first)->origin != CASE_GENERATED) first++;
    int count = size - first, shown = MIN(count, SHOWN_INPUTS);
    if (count > 0) g_string_append_printf(text, "\n%s, such as\n", counted(count, heading));
    for (int i = 0; i < shown; i++)
        g_string_append_printf(text, "  %s\n",
                               case_input_text(case_at(set, first + i * count / shown)));
}

const char *rules_text(const Suite *suite) {
    static const char *const HEADINGS[STAGE_COUNT] = {[STAGE_FIRST] = "first input",
                                                      [STAGE_DENSE] = "further small input",
                                                      [STAGE_SPECIAL] = "special input",
                                                      [STAGE_LADDER] = "middling input",
                                                      [STAGE_LARGEST] = "large input"};
    const Hidden *hidden = &suite->hidden;
    GString *text = g_string_new(say("%s\n", suite->problem->title));
    g_auto(GStrv) rules = g_strsplit(hidden->rules ? hidden->rules : "", "\n", -1);
    if (*rules) g_string_append(text, "\nRules\n");
    for (char **rule = rules; *rule; rule++)
        g_string_append_printf(text, "  %s\n", printable(*rule));
    if (hidden->capped) g_string_append_printf(text, "\nCapped: %s\n", printable(hidden->capped));
    for (Stage stage = STAGE_FIRST; stage <= STAGE_LARGEST; stage++)
        append_inputs(text, HEADINGS[stage], &suite->stages[stage]);
    if (hidden->reason || suite->is_exhaustive)
        g_string_append_printf(text, "\nNo inputs are generated: %s\n",
                               hidden->reason ? hidden->reason
                                              : "the examples are all that there are");
    return phrase_take(g_string_free(text, false));
}
