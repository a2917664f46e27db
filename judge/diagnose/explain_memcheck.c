#include <inttypes.h>

#include "diagnose/explain.h"

bool is_uninitialized_use(const MemcheckError *error) {
    return error && error->remark_count > 0 && matches("(?i)uninitialised", error->remarks[0].text);
}

/* Valgrind knows only the function. The variable is the one that gcc warned about, or the only one
 * that can be meant among those declared without a value. */
static Variable unset_local(const Submission *submission, Remark origin, const Stack *use) {
    const Source *source = &submission->source;
    g_autoptr(GArray) locals = object_locals(&submission->plain, origin.function);
    Variable bare = {0}, used = {0};
    int bare_count = 0, used_count = 0;
    for (guint i = 0; i < locals->len; i++) {
        Variable local = g_array_index(locals, Variable, i);
        if (matches(say("^\\s*static\\b|\\b\\Q%s\\E\\s*(\\[[^=;]*\\])?\\s*=", local.name),
                    source_line(source, local.line)))
            continue;
        bool is_used = mentions(source_line(source, use->lines[0]), local.name);
        bool is_sized_at_run_time =
            local.line == origin.stack.lines[0] &&
            matches(say("\\b\\Q%s\\E\\s*\\[", local.name), source_line(source, local.line));
        if (is_sized_at_run_time && is_used) return local;
        for (guint w = 0; w < submission->flow_diagnostics->len; w++) {
            const Diagnostic *warning = &g_array_index(submission->flow_diagnostics, Diagnostic, w);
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
    return bare_count == 1                                                     ? bare
           : used_count == 1 && matches("\\[", source_line(source, used.line)) ? used
                                                                               : (Variable){0};
}

Finding explain_uninitialized(const Submission *submission, const MemcheckError *error,
                              const char *subject) {
    const Stack *use = &error->remarks[0].stack;
    Remark origin = memcheck_remark(error, "was created by");
    bool is_from_heap = origin.text && matches("heap", origin.text);
    const char *opening = subject ? say("%s depends on a value that was never set", subject)
                                  : "This uses a value that was never set";
    Finding finding = {KIND_UNINITIALIZED, say("%s.", opening),
                       "give the variable a value before this line."};
    const Diagnostic *short_fill =
        diagnostics_find(submission->diagnostics, "^(memset-|sizeof-pointer-memaccess)");
    if (short_fill) mark(&finding, short_fill->line, "gcc warns about this size");
    if (is_from_heap) {
        finding.message = say("%s. It comes from a block that %s does not clear.", opening,
                              *origin.stack.callee ? origin.stack.callee : "malloc");
        finding.fix = "write each item before it is read, or allocate with calloc.";
        origin.stack = without_allocators(submission, origin.stack);
        mark_stack(&finding, &origin.stack, "allocates it, unset");
    } else if (origin.function) {
        Variable local = unset_local(submission, origin, use);
        finding.message =
            say("%s. It comes from %s of %s, and locals do not start at 0.", opening,
                local.name ? say("%s, a local variable", local.name) : "a local variable",
                origin.function);
        finding.fix = say("give all of %s a value first: = 0, = {0} for an array or "
                          "struct, or memset if its length varies.",
                          local.name ? local.name : "it");
        if (local.name) mark(&finding, local.line, say("declares %s without a value", local.name));
        mark_stack(&finding, use, "uses it");
        if (!local.name) mark_stack(&finding, &origin.stack, "one of this function's locals");
    }
    mark_stack(&finding, use, "uses it");
    if (is_from_heap) mark_caller(&finding, &origin.stack);
    if (short_fill)
        finding.fix = say("give the size on line %d in bytes: count * sizeof(item). gcc: %s",
                          short_fill->line, as_sentence(short_fill->message));
    return finding;
}

/* Memcheck's account of a bad access, in the form that ASan's takes. */
static Evidence access_evidence(const Submission *submission, const MemcheckError *error) {
    Remark address = memcheck_remark(error, "a block of size");
    bool is_freed = address.text && matches("free'd", address.text);
    int64_t size = memcheck_number("block of size ([\\d,]+)", address.text),
            distance = memcheck_number("is ([\\d,]+) bytes", address.text);
    int64_t offset = !address.text                       ? 0
                     : matches(" before ", address.text) ? -distance
                     : matches(" after ", address.text)  ? size + distance
                                                         : distance;
    Fault fault = {.kind = FAULT_ADDRESS,
                   .is_write = g_str_equal(error->kind, "InvalidWrite"),
                   .claimed = memcheck_number("of size (\\d+)", error->remarks[0].text),
                   .place = {.region = !address.text ? REGION_WILD
                                       : is_freed    ? REGION_FREED
                                                     : REGION_HEAP,
                             .offset = offset,
                             .size = size}};
    if (g_str_equal(error->kind, "InvalidFree"))
        g_strlcpy(fault.code, "bad-free", sizeof fault.code);
    return (Evidence){submission, fault, error->remarks[0].stack,
                      is_freed ? memcheck_remark(error, "was alloc'd").stack : address.stack,
                      is_freed ? address.stack : (Stack){.callee = ""}};
}

Finding explain_memcheck_error(const Submission *submission, const MemcheckError *error) {
    if (matches("^Invalid(Read|Write|Free)$", error->kind)) {
        Evidence evidence = access_evidence(submission, error);
        return explain_access(&evidence);
    }
    const Remark *what = &error->remarks[0];
    bool is_signal = g_str_equal(error->kind, "Signal");
    Finding finding = {is_signal ? KIND_CRASH : KIND_UNDEFINED_BEHAVIOR,
                       say(is_signal ? "Built without optimisation, the solution dies of %s."
                                     : "Valgrind reports: %s.",
                           what->text ? what->text : error->kind),
                       "check this line's operands and arguments."};
    mark_site(&finding, &what->stack, "fails");
    return finding;
}
