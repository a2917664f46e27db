#include "explain/finding.h"

const char *kind_name(Kind kind) {
    static const char *const NAMES[] = {
        [KIND_COMPILE_ERROR] = "compile-error",
        [KIND_SIGNATURE] = "signature",
        [KIND_WRONG_ANSWER] = "wrong-answer",
        [KIND_RETURN_SIZE] = "return-size",
        [KIND_COLUMN_SIZES] = "column-sizes",
        [KIND_UNTERMINATED] = "unterminated",
        [KIND_NOT_OWNED] = "not-owned",
        [KIND_ALIASED] = "aliased",
        [KIND_USE_AFTER_FREE] = "use-after-free",
        [KIND_BAD_FREE] = "bad-free",
        [KIND_OUT_OF_BOUNDS] = "out-of-bounds",
        [KIND_UNINITIALIZED] = "uninitialized",
        [KIND_UNDEFINED_BEHAVIOR] = "undefined-behavior",
        [KIND_STALE_STATE] = "stale-state",
        [KIND_LEAK] = "leak",
        [KIND_CRASH] = "crash",
        [KIND_TIME_LIMIT] = "time-limit",
        [KIND_MEMORY_LIMIT] = "memory-limit",
        [KIND_OUTPUT_LIMIT] = "output-limit",
    };
    return NAMES[kind];
}

void mark(Finding *finding, int line, const char *label) {
    for (int i = 0; i < finding->mark_count; i++)
        if (finding->marks[i].line == line) return;
    if (line > 0 && finding->mark_count < MAX_MARKS)
        finding->marks[finding->mark_count++] = (Mark){line, label};
}

void mark_stack(Finding *finding, const Stack *stack, const char *label) {
    mark(finding, stack->lines[0], label);
}

void mark_caller(Finding *finding, const Stack *stack) {
    int next = finding->mark_count;
    if (stack->count > 1) mark(finding, stack->lines[1], say("leads to line %d", stack->lines[0]));
    if (finding->mark_count > next) finding->marks[next].leads_to = stack->lines[0];
}

void mark_site(Finding *finding, const Stack *stack, const char *label) {
    mark_stack(finding, stack, label);
    mark_caller(finding, stack);
}

void add_sentence(Finding *finding, const char *sentence) {
    finding->message = say("%s %s", finding->message, sentence);
}

void finding_finish(Finding *finding, const Source *source, const GPtrArray *functions) {
    int kept = 0;
    for (int i = 0; i < finding->mark_count; i++) {
        Mark each = finding->marks[i];
        if (each.leads_to &&
            functions_at(functions, each.line) == functions_at(functions, each.leads_to))
            continue;
        g_autofree char *code = g_strndup(source_line(source, each.line), 1000);
        each.code = printable(g_strstrip(code));
        finding->marks[kept++] = each;
    }
    finding->mark_count = kept;
}
