#include "explain/explain.h"

static const char *lines_text(const Leaks *leaks) {
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < leaks->count; i++) {
        guint at = 0;
        while (at < lines->len && g_array_index(lines, int, at) < leaks->sites[i].stack.lines[0])
            at++;
        g_array_insert_val(lines, at, leaks->sites[i].stack.lines[0]);
    }
    const char *text = NULL;
    for (guint i = 0; i < lines->len; i++)
        text = listed(text, say("%d", g_array_index(lines, int, i)), i + 1 == lines->len);
    return say("line%s %s", leaks->count > 1 ? "s" : "", text);
}

static bool is_uthash_table(const Source *source, const LeakSite *site) {
    return matches("\\bHASH_(ADD|REPLACE)", source_code(source, site->stack.lines[0]));
}

static bool is_lost_line(const Leaks *leaks, int line) {
    for (int i = 0; i < leaks->count; i++)
        if (leaks->sites[i].stack.lines[0] == line) return true;
    return false;
}

static const char *when_to_free(const Cause *cause) {
    const Interface *interface = cause->evidence.interface;
    const Leaks *leaks = &cause->leaks;
    if (interface_is_class(interface))
        return say("when they leave the object, and those that remain in %s",
                   interface->methods[interface->method_count - 1].function->name);
    if (leaks->was_overwritten)
        return "before the function returns. If a global keeps the pointer, set it to NULL too";
    if (leaks->early_return)
        return say("before the return on line %d, or return before you allocate them",
                   leaks->early_return);
    return "after their last use: before the function returns, and before their pointer is given "
           "another value";
}

/* Covers every line, and says which blocks must go first. */
static const char *leak_fix(const Cause *cause) {
    const Leaks *leaks = &cause->leaks;
    if (leaks->has_twin && leaks->count == 1)
        return say("line %d also allocates %s, but the caller frees only what it gets. Free each "
                   "block that you replace or do not return.",
                   leaks->sites[0].stack.lines[0], path_text(cause->evidence.method, leaks->twin));
    const char *fix = say("free the blocks from %s %s.", lines_text(leaks), when_to_free(cause)),
               *order = "";
    for (int i = 0; i < leaks->count; i++) {
        const LeakSite *site = &leaks->sites[i];
        if (is_uthash_table(&cause->evidence.program->source, site))
            return say("%s To empty a uthash table: HASH_ITER(hh, table, item, next) { "
                       "HASH_DEL(table, item); free(item); }",
                       fix);
        if (site->holder != site->stack.lines[0] && is_lost_line(leaks, site->holder))
            order =
                say("%s Free those from line %d before the one from line %d that points to them.",
                    order, site->stack.lines[0], site->holder);
    }
    return say("%s%s", fix, order);
}

Finding explain_leaks(const Cause *cause) {
    const Leaks *leaks = &cause->leaks;
    Finding finding = {KIND_LEAK, .fix = leak_fix(cause)};
    int64_t bytes = 0, blocks = 0;
    for (int i = 0; i < leaks->count; i++) {
        const LeakSite *site = &leaks->sites[i];
        mark_stack(&finding, &site->stack,
                   say("%s in %s never freed", counted(site->bytes, "byte"),
                       counted(site->blocks, "block")));
        bytes += site->bytes;
        blocks += site->blocks;
    }
    mark_caller(&finding, &leaks->sites[0].stack);
    mark(&finding, leaks->early_return, "this case returns here");
    const char *amount = say("%s in %s", counted(bytes, "byte"), counted(blocks, "block"));
    if (leaks->was_overwritten)
        finding.message = say("This case leaves %s that only a global or static points to, and a "
                              "later call overwrites that pointer.",
                              amount);
    else
        finding.message =
            say("After this case, with its %s freed, nothing points to %s.",
                interface_is_class(cause->evidence.interface) ? "object" : "result", amount);
    add_sentence(&finding, "LeetCode does not check for leaks.");
    return finding;
}
