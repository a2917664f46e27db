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

const char *rules_text(const Problem *problem) {
    const Generation *generation = &problem->generation;
    GString *text = g_string_new(say("%s\n", problem->title));
    g_auto(GStrv) rules = g_strsplit(generation->rules ? generation->rules : "", "\n", -1);
    if (*rules) g_string_append(text, "\nRules\n");
    for (char **rule = rules; *rule; rule++)
        g_string_append_printf(text, "  %s\n", printable(*rule));
    if (generation->capped) g_string_append_printf(text, "\nCapped: %s\n", generation->capped);
    append_inputs(text, "small input", &problem->stages[STAGE_SMALL]);
    append_inputs(text, "large input", &problem->stages[STAGE_LARGEST]);
    if (generation->count == 0)
        g_string_append_printf(text, "\nNo inputs are generated: %s\n",
                               generation->reason ? generation->reason
                                                  : "the examples are all that there are");
    return phrase_take(g_string_free(text, false));
}
