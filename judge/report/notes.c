#include "report/notes.h"

#include "value/kinds.h"

enum { MAX_WARNING_NOTES = 3 };

static bool is_marked(const Judgement *judgement, int line) {
    for (int i = 0; i < judgement->finding_count; i++)
        for (int m = 0; m < judgement->findings[i].mark_count; m++)
            if (judgement->findings[i].marks[m].line == line) return true;
    return false;
}

void add_program_notes(Judgement *judgement, const Program *program) {
    if (functions_find(program->functions, "main"))
        judgement_add_note(judgement, "leave out main() when you submit: LeetCode has its own.");
    for (Element element = 0; element < ELEMENT_LIMIT; element++)
        if (program->recipe.owns_struct[element])
            judgement_add_note(judgement,
                               say("leave out struct %s when you submit: LeetCode defines it.",
                                   kind_of(element)->tag));
    for (int i = 0; i < SPARE_HEADER_COUNT; i++)
        if (program->recipe.needs_header[i])
            judgement_add_note(judgement,
                               say("add #include <%s>: LeetCode includes most standard headers, "
                                   "but does not say which.",
                                   SPARE_HEADERS[i].name));
    int shown = 0;
    for (guint i = 0; i < program->diagnostics->len && shown < MAX_WARNING_NOTES; i++) {
        const Diagnostic *warning = &g_array_index(program->diagnostics, Diagnostic, i);
        if (warning->header || warning->is_in_main || is_marked(judgement, warning->line)) continue;
        judgement_add_note(judgement, say("%s:%d: gcc warns: %s", printable(judgement->file),
                                          warning->line, warning->message));
        shown++;
    }
}
