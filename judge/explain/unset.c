

#include "explain/explain.h"

/* Valgrind knows only the function. The variable is the one that gcc warned about, or the only one
 * that can be meant among those declared without a value. */
static Variable unset_local(const Program *program, Remark origin, const Stack *use) {
    const Source *source = &program->source;
    g_autoptr(GArray) locals = object_locals(&program->plain, origin.function);
    Variable bare = {0}, used = {0};
    int bare_count = 0, used_count = 0;
    for (guint i = 0; i < locals->len; i++) {
        Variable local = g_array_index(locals, Variable, i);
        if (matches(say("^\\s*static\\b|\\b\\Q%s\\E\\s*(\\[[^=;]*\\])?\\s*=", local.name),
                    source_code(source, local.line)))
            continue;
        bool is_used = mentions(source_code(source, use->lines[0]), local.name);
        bool is_sized_at_run_time =
            local.line == origin.stack.lines[0] &&
            matches(say("\\b\\Q%s\\E\\s*\\[", local.name), source_code(source, local.line));
        if (is_sized_at_run_time && is_used) return local;
        for (guint w = 0; w < program->flow_diagnostics->len; w++) {
            const Diagnostic *warning = &g_array_index(program->flow_diagnostics, Diagnostic, w);
            if (warning->related_line == local.line &&
                g_str_has_suffix(warning->option, "uninitialized") &&
                mentions(warning->message, local.name) && (is_used || use->count == 0))
                return local;
        }
        bare_count++;
        bare = local;
        used_count += is_used;
        if (is_used) used = local;
    }
    if (bare_count == 1) return bare;
    return used_count == 1 && matches("\\[", source_code(source, used.line)) ? used : (Variable){0};
}

static Finding explain_origin(const Program *program, const MemcheckError *error,
                              const char *subject) {
    const Stack *use = &error->remarks[0].stack;
    Remark origin = memcheck_remark(error, "was created by");
    bool is_from_heap = origin.text && matches("heap", origin.text);
    const char *opening = subject ? say("%s depends on a value that was never set", subject)
                                  : "This uses a value that was never set";
    Finding finding = {KIND_UNINITIALIZED, say("%s.", opening),
                       "give the variable a value before this line."};
    const Diagnostic *short_fill = short_fill_of(program, &origin.stack, use);
    if (short_fill) mark(&finding, short_fill->line, "gcc warns about this size");
    if (is_from_heap) {
        finding.message = say("%s. It comes from a block that %s does not clear.", opening,
                              *origin.stack.callee ? origin.stack.callee : "malloc");
        finding.fix = "write each item before it is read, or allocate with calloc.";
        origin.stack = without_allocators(program, origin.stack);
        mark_stack(&finding, &origin.stack, "allocates it, unset");
    } else if (origin.function) {
        Variable local = unset_local(program, origin, use);
        finding.message =
            say("%s. It comes from %s of %s, and locals do not start at 0.", opening,
                local.name ? say("%s, a local variable", local.name) : "a local variable",
                origin.function);
        finding.fix = say("give all of %s a value first: = 0, = {0} for an array or "
                          "struct, or memset if its length varies.",
                          local.name ? local.name : "it");
        if (matches("^_*(GI_+)?(str|r?index)", use->callee))
            finding.fix =
                say("put a '\\0' after the last character of %s each time that it changes, "
                    "so that a string function stops there.",
                    local.name ? local.name : "it");
        if (local.name) mark(&finding, local.line, say("declares %s without a value", local.name));
        mark_stack(&finding, use, "uses it");
        if (!local.name) mark_stack(&finding, &origin.stack, "one of this function's locals");
    }
    mark_stack(&finding, use, "uses it");
    if (is_from_heap) mark_caller(&finding, &origin.stack);
    if (short_fill) blame_short_fill(&finding, short_fill);
    return finding;
}

Finding explain_unset(const Cause *cause) {
    const Evidence *evidence = &cause->evidence;
    if (cause->kind == CAUSE_UNSET_VALUE)
        return explain_origin(evidence->program, &cause->error, NULL);
    bool is_size = evidence->fault.kind == FAULT_SIZE_UNSET;
    const char *subject =
        is_size ? count_text(evidence->method) : path_text(evidence->method, evidence->fault.path);
    Finding finding = explain_origin(evidence->program, &cause->error, subject);
    mark(&finding, is_size ? evidence->traced.size_stored : evidence->traced.returned,
         "hands it to the caller");
    return finding;
}
