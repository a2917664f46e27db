#include "explain/sizes.h"

#include <inttypes.h>

static Finding never_set(Context context, Kind kind, const char *name, const char *purpose,
                         const char *fix) {
    const Function *entry = context.method->function;
    Finding finding = {kind,
                       say("%s returned without setting *%s, so the caller cannot tell %s.",
                           entry->name, name, purpose),
                       fix};
    int reassigned = reassigning_line(context.evidence, name);
    mark(&finding, reassigned, "changes the pointer, not what it points to");
    if (reassigned)
        add_sentence(
            &finding,
            say("Changing %s itself changes only this function's copy of the pointer.", name));
    mark(&finding, context.evidence->traced.returned, say("returns with *%s unset", name));
    mark(&finding, entry->line, say("receives %s", name));
    return finding;
}

Finding explain_size_unset(Context context) {
    const char *name = context.method->size_name;
    if (context.evidence->traced.size_stored) {
        Finding finding = {KIND_RETURN_SIZE,
                           say("*%s is set from memory that was never written.", name),
                           "start the counter at 0."};
        mark(&finding, context.evidence->traced.size_stored, say("sets *%s", name));
        return finding;
    }
    Finding finding =
        never_set(context, KIND_RETURN_SIZE, name, "how many items there are",
                  say("set *%s before every return, to 0 if the result is empty.", name));
    add_sentence(
        &finding,
        "On LeetCode it does not reliably start at 0, so it could pass there only by luck.");
    return finding;
}

Finding explain_size_read_unset(const Evidence *evidence) {
    const Function *entry = evidence->method->function;
    const char *count = count_text(evidence->method);
    Finding finding = {
        KIND_RETURN_SIZE,
        say("%s is read before it is set. It starts with whatever the caller left there, which on "
            "LeetCode is not reliably 0.",
            count),
        say("write %s = 0; at the top of %s.", count, entry->name)};
    mark(&finding, evidence->traced.size_read_unset, say("reads %s", count));
    mark(&finding, entry->line, "receives it unset");
    return finding;
}

Finding explain_columns_unset(Context context) {
    const char *name = context.method->columns_name;
    return never_set(
        context, KIND_COLUMN_SIZES, name,
        say("the length of the result's %s", counted(context.fault->claimed, "row")),
        say("*%s = malloc(count * sizeof(int)); then set (*%s)[i] for each row.", name, name));
}

Finding explain_miscounted(Context context, const char *contradiction, const char *fix) {
    const TracedLines *traced = &context.evidence->traced;
    bool is_count = context.fault->path.depth == 0;
    const char *number = is_count ? count_text(context.method)
                                  : length_text(context.method, context.fault->path.index[0]);
    Finding finding = {
        is_count && !context.is_columns ? KIND_RETURN_SIZE : KIND_COLUMN_SIZES,
        say("%s is %" PRId64 ", but %s.", number, context.fault->claimed, contradiction), fix};
    if (context.is_columns) mark_place(&finding, context.evidence);
    mark(&finding, is_count ? traced->size_stored : traced->length_stored,
         is_count ? say("sets %s", number) : "sets the column sizes");
    mark_place(&finding, context.evidence);
    if (!is_count && !traced->length_stored)
        mark(&finding, traced->columns_stored, "hands over the column sizes");
    if (!finding.mark_count || context.method->signature.form == ANSWER_PREFIX)
        mark(&finding, traced->returned, "returns");
    return finding;
}

Finding explain_too_short(Context context) {
    const Fault *fault = context.fault;
    const char *size = place_size_text(&fault->place);
    if (shape_is_nodes(fault->shape)) {
        Finding finding = {
            KIND_OUT_OF_BOUNDS,
            say("%s is a block of %s, but a node takes %" PRId64 ".", context.path, size,
                fault->node_size),
            "allocate sizeof *node bytes: the size of the struct, not of a pointer to it."};
        mark_place(&finding, context.evidence);
        return finding;
    }
    const char *fix =
        context.is_columns ? "allocate one int for each row of the result."
        : context.is_outer
            ? "set it to the number of items you stored, and allocate room for all of them."
            : "give each row its own length, and allocate room for that many items.";
    const char *setter =
        source_code(&context.evidence->program->source, context.evidence->traced.length_stored);
    if (!context.is_columns && !context.is_outer && mentions(setter, "memset"))
        fix = "set each length in a loop: memset fills bytes, and an int has four.";
    return explain_miscounted(
        context,
        say("%s has room for only %s (%s)", context.path, counted(fault->available, "item"), size),
        fix);
}

Finding explain_not_filled(Context context) {
    int64_t filled = context.fault->available;
    const char *written = filled ? say("only the first %s of %s %s written",
                                       filled == 1 ? "item" : counted(filled, "item"), context.path,
                                       filled == 1 ? "was" : "were")
                                 : say("no item of %s was written", context.path);
    const char *fix = context.is_columns ? "set the length of every row, an empty one too."
                      : context.is_outer
                          ? "set it to the number of items you stored, not to the capacity, and "
                            "write each of them."
                          : "write every item of the row, or give the length that you did write.";
    Finding finding = explain_miscounted(context, written, fix);
    const Diagnostic *short_fill =
        short_fill_of(context.evidence->program, &context.evidence->allocated, &(Stack){0});
    if (short_fill) {
        finding.mark_count = 0;
        finding.kind = KIND_UNINITIALIZED;
        blame_short_fill(&finding, short_fill);
        mark_place(&finding, context.evidence);
    }
    if (!context.is_columns && !context.is_outer) finding.kind = KIND_UNINITIALIZED;
    return finding;
}

Finding explain_columns_read_unset(const Evidence *evidence) {
    const char *name = evidence->method->columns_name;
    Finding finding = {KIND_COLUMN_SIZES,
                       say("*%s is read before it is set, and it does not start as NULL.", name),
                       say("set *%s first, to NULL if you grow it with realloc.", name)};
    mark_stack(&finding, &evidence->at, say("uses *%s", name));
    return finding;
}

Finding explain_columns_reassigned(const Evidence *evidence) {
    const char *name = evidence->method->columns_name;
    const Source *source = &evidence->program->source;
    int line = name ? reassigning_line(evidence, name) : 0, used_at = evidence->at.lines[0];
    if (!line || used_at <= line || !mentions(source_code(source, used_at), name) ||
        !matches("alloc", source_code(source, line)))
        return (Finding){0};
    Finding finding = {
        KIND_COLUMN_SIZES,
        say("This changes only the function's own copy of %s. The caller never gets the block, "
            "and the pointers in it lead nowhere.",
            name),
        say("write *%1$s = malloc(count * sizeof(int)); with the star, and then (*%1$s)[i] for "
            "each row, with the brackets.",
            name)};
    mark(&finding, line, "changes the pointer, not what it points to");
    mark(&finding, used_at, "goes through it");
    return finding;
}

Finding explain_moved_pointer(const Cause *cause) {
    Finding finding = {KIND_RETURN_SIZE,
                       say("%s came back as 0. *%s++ moves the pointer, and leaves the number that "
                           "it points to as it was.",
                           count_text(cause->evidence.method), cause->slip.name),
                       say("write (*%s)++, with the brackets.", cause->slip.name)};
    mark(&finding, cause->slip.line, "counts nothing");
    return finding;
}

Finding explain_wrong_size(const Cause *cause) {
    const char *count = count_text(cause->evidence.method);
    Finding finding = {KIND_RETURN_SIZE,
                       say("%s is %" PRId64 ", but the result holds %s: exactly the right ones.",
                           count, cause->miscount.given, counted(cause->miscount.right, "item")),
                       say("set %s to the number of items you stored.", count)};
    mark(&finding, cause->evidence.traced.size_stored, say("sets %s", count));
    return finding;
}

Finding explain_wrong_lengths(const Cause *cause) {
    const Method *method = cause->evidence.method;
    Miscount length = cause->miscount;
    Finding finding = {
        KIND_COLUMN_SIZES,
        say("%s is %" PRId64 ", but result[%d] holds %s. With each row read at its real length, "
            "the answer is right.",
            length_text(method, length.row), length.given, length.row,
            counted(length.right, "item")),
        say("set (*%s)[i] to the number of items in result[i].", method->columns_name)};
    mark(&finding, cause->evidence.traced.length_stored, "sets the column sizes");
    mark(&finding, cause->evidence.traced.columns_stored, say("sets *%s", method->columns_name));
    return finding;
}
