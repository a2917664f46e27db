#include "diagnose/causes.h"

/* The first such warning about a return statement that ran. */
static const Diagnostic *returned_local_warning(const Trial *trial, const Cause *symptom,
                                                const GArray *warnings) {
    for (guint i = 0; i < warnings->len; i++) {
        const Diagnostic *warning = &g_array_index(warnings, Diagnostic, i);
        if (g_str_equal(warning->option, "return-local-addr") &&
            evidence_reaches(&symptom->evidence, warning->line) &&
            experiment_returns_at(trial, symptom->case_index, warning->line))
            return warning;
    }
    return NULL;
}

Cause find_returned_local(const Trial *trial, Cause symptom) {
    const Fault *fault = &symptom.evidence.fault;
    const Program *program = symptom.evidence.program;
    bool is_null = fault->kind == FAULT_UNDEFINED
                       ? fault->check == CHECK_NULL || fault->check == CHECK_NULL_ARGUMENT
                       : (fault->kind == FAULT_SIGNAL || fault->kind == FAULT_UNREADABLE) &&
                             fault->place.region == REGION_NULL;
    if (!is_null) return symptom;
    const Diagnostic *warning = returned_local_warning(trial, &symptom, program->diagnostics);
    if (!warning) warning = returned_local_warning(trial, &symptom, program->flow_diagnostics);
    if (!warning) return symptom;
    const char *name =
        capture("\\breturn[\\s(&]*(\\w+)", source_code(&program->source, warning->line), 1);
    symptom.kind = CAUSE_RETURNED_LOCAL;
    symptom.slip = (Slip){.line = warning->line,
                          .declared = name ? local_declaration(program, name, warning->line)
                                           : warning->related_line};
    return symptom;
}
