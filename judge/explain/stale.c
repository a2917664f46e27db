#include <inttypes.h>

#include "explain/explain.h"

static int64_t signed_value(int64_t bytes, uint64_t size) {
    return size == sizeof(int) ? (int)bytes : size == sizeof(short) ? (short)bytes : bytes;
}

static const char *leftover_text(Variable variable, GlobalState state) {
    if (!variable.is_integer)
        return variable.is_pointer ? "keeps its old pointer" : "keeps its old contents";
    return say("is still %" PRId64 ", not %" PRId64, signed_value(state.current, variable.size),
               signed_value(state.initial, variable.size));
}

Finding explain_stale(const Cause *cause) {
    const StaleState *stale = &cause->stale;
    Finding finding = {KIND_STALE_STATE};
    const char *names = NULL, *facts = NULL;
    bool has_static_local = false, has_pointer = false;
    for (int i = 0; i < stale->count; i++) {
        Variable variable = stale->variables[i];
        const char *leftover = leftover_text(variable, stale->states[i]);
        const char *fact =
            say("the %s %s %s", variable.function ? "static" : "global", variable.name, leftover);
        names = names ? say("%s and %s", names, variable.name) : variable.name;
        facts = facts ? say("%s, and %s", facts, fact) : fact;
        has_pointer |= variable.is_pointer;
        has_static_local |= variable.function != NULL;
        mark(&finding, variable.line, say("%s %s", variable.name, leftover));
    }
    const char *before = stale->after ? case_input_text(stale->after)
                                      : say("the %d cases before it", stale->cases_before);
    finding.message = say("This case passes alone and fails after %s. All cases share one process, "
                          "so when it begins %s. With that put back, it passes.",
                          before, facts);
    const Function *function = interface_entry(cause->evidence.interface)->function;
    const char *entry = function->name;
    g_autoptr(GHashTable) callers = function_callers(function);
    finding.fix = has_static_local
                      ? say("do not make %s static, or reset it on each call of %s.", names, entry)
                      : say("reset %s at the top of %s.", names, entry);
    if (function->calls_itself || g_hash_table_contains(callers, function))
        finding.fix =
            say("%1$s is recursive, so a reset at its top would also run midway. Move the "
                "recursion into a helper, and let %1$s reset %2$s and then call that.",
                entry, names);
    if (has_pointer)
        finding.fix = say("%s Free any blocks that only it leads to before the function returns.",
                          finding.fix);
    return finding;
}
