#include "report/notes.h"

#include "value/kinds.h"

enum { MAX_WARNING_NOTES = 3 };

static bool is_marked(const Judgement *judgement, int line) {
    for (int i = 0; i < judgement->finding_count; i++)
        for (int m = 0; m < judgement->findings[i].mark_count; m++)
            if (judgement->findings[i].marks[m].line == line) return true;
    return false;
}

/* Beside a finding, a warning about code that cannot have run would pass for its cause. */
static bool is_beside_the_point(const Judgement *judgement, const Program *program,
                                const Interface *interface, int line) {
    bool can_run = false;
    for (int i = 0; i < interface->method_count; i++)
        can_run |= function_reaches(program->functions, interface->methods[i].function, line);
    return is_marked(judgement, line) || (judgement->finding_count > 0 && !can_run);
}

void add_program_notes(Judgement *judgement, const Program *program, const Interface *interface) {
    const char *own = functions_find(program->functions, "main") ? "main()" : NULL;
    for (Element element = 0; element < ELEMENT_LIMIT; element++)
        if (program->recipe.owns_struct[element] &&
            (!kind_of(element)->signs || interface_uses(interface, element)))
            own = listed(own, say("struct %s", kind_of(element)->tag), true);
    judgement->scaffolding = own;
    if (own)
        judgement_add_note(judgement,
                           say("leave out %s when you submit: LeetCode has its own.", own));
    for (int i = 0; i < SPARE_HEADER_COUNT; i++)
        if (program->recipe.needs_header[i])
            judgement_add_note(judgement,
                               say("add #include <%s>: LeetCode includes most standard headers, "
                                   "but does not say which.",
                                   SPARE_HEADERS[i].name));
    int shown = 0;
    for (guint i = 0; i < program->diagnostics->len && shown < MAX_WARNING_NOTES; i++) {
        const Diagnostic *warning = &g_array_index(program->diagnostics, Diagnostic, i);
        if (warning->header || warning->is_in_main ||
            is_beside_the_point(judgement, program, interface, warning->line))
            continue;
        judgement_add_note(judgement, say("%s:%d: gcc warns: %s", printable(judgement->file),
                                          warning->line, warning->message));
        shown++;
    }
}
