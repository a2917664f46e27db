#include "explain/explain.h"

static bool is_uthash_table(const Source *source, const Leaks *leaks) {
    for (int i = 0; i < leaks->count; i++)
        if (matches("\\bHASH_(ADD|REPLACE)", source_line(source, leaks->sites[i].stack.lines[0])))
            return true;
    return false;
}

static const char *leak_fix(const Source *source, const Method *method, const Leaks *leaks) {
    int early_return = leaks->early_return;
    const LeakSite *first = &leaks->sites[0], *last = &leaks->sites[leaks->count - 1];
    if (is_uthash_table(source, leaks))
        return "empty the table before every return: HASH_ITER(hh, table, item, next) { "
               "HASH_DEL(table, item); free(item); }";
    if (early_return)
        return say("free what you allocated before the return on line %d, or return before "
                   "you allocate it.",
                   early_return);
    const char *twin = leaks->has_twin ? path_text(method, leaks->twin) : NULL;
    if (twin)
        return say("line %d also allocates %s, but the caller frees only what it gets. Free each "
                   "block that you replace or do not return.",
                   first->stack.lines[0], twin);
    if (first->is_direct && !last->is_direct)
        return say("when you are done with them, free the inner blocks from line %d first, and the "
                   "outer from line %d last.",
                   last->stack.lines[0], first->stack.lines[0]);
    return "free each such block after its last use: before the function returns, and before "
           "its pointer is given another value.";
}

Finding explain_leaks(const Cause *cause) {
    const Leaks *leaks = &cause->leaks;
    Finding finding = {KIND_LEAK, .fix = leak_fix(&cause->evidence.program->source,
                                                  cause->evidence.method, leaks)};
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
    finding.message = say("After this case, with its result freed, nothing points to %s in %s%s. "
                          "LeetCode does not check for leaks.",
                          counted(bytes, "byte"), counted(blocks, "block"),
                          leaks->count > MAX_MARKS ? say(" from %d lines", leaks->count) : "");
    return finding;
}
