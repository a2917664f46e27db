#include "diagnose/causes.h"

/* The first such warning in a function that the entry can call. */
static const Diagnostic *returned_local_warning(const Program *program, const Function *entry,
                                                const GArray *warnings) {
    for (guint i = 0; i < warnings->len; i++) {
        const Diagnostic *warning = &g_array_index(warnings, Diagnostic, i);
        const Function *function = functions_at(program->functions, warning->line);
        if (!function || !g_str_equal(warning->option, "return-local-addr")) continue;
        g_autoptr(GHashTable) callers = function_callers(function);
        if (function == entry || g_hash_table_contains(callers, entry)) return warning;
    }
    return NULL;
}

Cause find_returned_local(Cause symptom) {
    const Fault *fault = &symptom.evidence.fault;
    const Program *program = symptom.evidence.program;
    const Function *entry = symptom.evidence.method->function;
    bool is_null = fault->kind == FAULT_UNDEFINED
                       ? matches("null", fault->code)
                       : (fault->kind == FAULT_SIGNAL || fault->kind == FAULT_UNREADABLE) &&
                             fault->place.region == REGION_NULL;
    if (!is_null) return symptom;
    const Diagnostic *warning = returned_local_warning(program, entry, program->diagnostics);
    if (!warning) warning = returned_local_warning(program, entry, program->flow_diagnostics);
    if (!warning) return symptom;
    const char *name =
        capture("\\breturn[\\s(&]*(\\w+)", source_line(&program->source, warning->line), 1);
    symptom.kind = CAUSE_RETURNED_LOCAL;
    symptom.slip = (Slip){.line = warning->line,
                          .declared = name ? local_declaration(program, name, warning->line)
                                           : warning->related_line};
    return symptom;
}
