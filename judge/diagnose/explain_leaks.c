#include "diagnose/explain.h"

typedef struct {
    Stack stack;
    int64_t bytes, blocks;
    bool is_direct; /* nothing lost points to it */
} LeakGroup;

static int by_importance(const void *first, const void *second) {
    const LeakGroup *a = first, *b = second;
    if (a->is_direct != b->is_direct) return b->is_direct - a->is_direct;
    return a->bytes != b->bytes ? (a->bytes < b->bytes ? 1 : -1)
                                : a->stack.lines[0] - b->stack.lines[0];
}

static void add_leak(GArray *groups, const MemcheckError *leak, const Stack *stack) {
    guint at = 0;
    while (at < groups->len &&
           g_array_index(groups, LeakGroup, at).stack.lines[0] != stack->lines[0])
        at++;
    if (at == groups->len) g_array_append_vals(groups, &(LeakGroup){*stack}, 1);
    LeakGroup *group = &g_array_index(groups, LeakGroup, at);
    if (!group->is_direct && g_str_equal(leak->kind, "Leak_DefinitelyLost"))
        *group = (LeakGroup){*stack, group->bytes, group->blocks, true};
    /* A direct leak's total includes the indirect ones, which have records of their own. */
    group->bytes +=
        leak->leaked_bytes - memcheck_number("([\\d,]+) indirect\\)", leak->remarks[0].text);
    group->blocks += leak->leaked_blocks;
}

static bool is_same_site(const Stack *a, const Stack *b) {
    return a->lines[0] == b->lines[0] && a->lines[1] == b->lines[1];
}

/* A returned block that was allocated just where the lost ones were, or NULL. */
static const char *returned_twin(const Run *pictured, const Stack *lost) {
    for (guint i = 0; pictured && i < pictured->blocks->len; i++) {
        const PicturedBlock *block = &g_array_index(pictured->blocks, PicturedBlock, i);
        Stack allocated = without_allocators(
            pictured->submission, object_stack(pictured->plan.object, &block->place.allocated));
        if (allocated.count > 0 && is_same_site(&allocated, lost))
            return path_text(&pictured->submission->problem, block->path, block->shape);
    }
    return NULL;
}

static bool is_uthash_table(const Source *source, const GArray *groups) {
    for (guint i = 0; i < groups->len; i++)
        if (matches("\\bHASH_(ADD|REPLACE)",
                    source_line(source, g_array_index(groups, LeakGroup, i).stack.lines[0])))
            return true;
    return false;
}

static const char *leak_fix(const Source *source, const GArray *groups, const Run *pictured,
                            int early_return) {
    const LeakGroup *first = &g_array_index(groups, LeakGroup, 0),
                    *last = &g_array_index(groups, LeakGroup, groups->len - 1);
    if (is_uthash_table(source, groups))
        return "empty the table before every return: HASH_ITER(hh, table, item, next) { "
               "HASH_DEL(table, item); free(item); }";
    if (early_return)
        return say("free what you allocated before the return on line %d, or return before "
                   "you allocate it.",
                   early_return);
    const char *twin = returned_twin(pictured, &first->stack);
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

Finding explain_leaks(const Submission *submission, const GArray *leaks, const Run *pictured,
                      int early_return) {
    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(LeakGroup));
    for (guint i = 0; i < leaks->len; i++) {
        const MemcheckError *leak = &g_array_index(leaks, MemcheckError, i);
        Stack stack = without_allocators(submission, leak->remarks[0].stack);
        add_leak(groups, leak, &stack);
    }
    g_array_sort(groups, by_importance);
    Finding finding = {KIND_LEAK,
                       .fix = leak_fix(&submission->source, groups, pictured, early_return)};
    int64_t bytes = 0, blocks = 0;
    for (guint i = 0; i < groups->len; i++) {
        const LeakGroup *group = &g_array_index(groups, LeakGroup, i);
        mark_stack(&finding, &group->stack,
                   say("%s in %s never freed", counted(group->bytes, "byte"),
                       counted(group->blocks, "block")));
        bytes += group->bytes;
        blocks += group->blocks;
    }
    mark_caller(&finding, &g_array_index(groups, LeakGroup, 0).stack);
    mark(&finding, early_return, "this case returns here");
    finding.message = say("After this case, with its result freed, nothing points to %s in %s%s. "
                          "LeetCode does not check for leaks.",
                          counted(bytes, "byte"), counted(blocks, "block"),
                          groups->len > MAX_MARKS ? say(" from %u lines", groups->len) : "");
    return finding;
}
