#include <inttypes.h>

#include "diagnose/explain.h"

typedef struct {
    const Evidence *evidence;
    const Problem *problem;
    const Fault *fault;
    const char *path;
    bool is_columns, is_outer;
} Context;

/* The line that assigns to the parameter itself, where a store through it was meant. */
static int reassigning_line(const Submission *submission, const char *name) {
    const char *pattern = say("(^|[;{})]|else)\\s*(%s\\s*=[^=]|\\*%s(\\+\\+|--))", name, name);
    g_autoptr(GRegex) assignment = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    for (int line = 1; assignment && line <= submission->source.line_count; line++)
        if (g_regex_match(assignment, source_line(&submission->source, line), 0, NULL)) return line;
    return 0;
}

static Finding never_set(Context context, Kind kind, const char *name, const char *purpose,
                         const char *fix) {
    const Function *entry = context.problem->entry;
    Finding finding = {kind,
                       say("%s returned without setting *%s, so the caller cannot tell %s.",
                           entry->name, name, purpose),
                       fix};
    int reassigned = reassigning_line(context.evidence->submission, name);
    mark(&finding, reassigned, "changes the pointer, not what it points to");
    if (reassigned)
        add_sentence(
            &finding,
            say("Changing %s itself changes only this function's copy of the pointer.", name));
    mark(&finding, context.evidence->traced.returned, say("returns with *%s unset", name));
    mark(&finding, entry->line, say("receives %s", name));
    return finding;
}

static Finding size_unset(Context context) {
    const char *name = size_name(context.problem->entry, &context.problem->signature);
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

Finding explain_size_read_unset(const Submission *submission, TracedLines traced) {
    const char *count = count_text(&submission->problem);
    Finding finding = {
        KIND_RETURN_SIZE,
        say("%s is read before it is set. It starts with whatever the caller left there, which on "
            "LeetCode is not reliably 0.",
            count),
        say("write %s = 0; at the top of %s.", count, submission->problem.entry->name)};
    mark(&finding, traced.size_read_unset, say("reads %s", count));
    mark(&finding, submission->problem.entry->line, "receives it unset");
    return finding;
}

static Finding columns_unset(Context context) {
    const char *name = columns_name(context.problem->entry);
    return never_set(
        context, KIND_COLUMN_SIZES, name,
        say("the length of the result's %s", counted(context.fault->claimed, "row")),
        say("*%s = malloc(count * sizeof(int)); then set (*%s)[i] for each row.", name, name));
}

/* The fault is about the count of the outer array, or about the length of one row. */
static Finding miscounted(Context context, const char *contradiction, const char *fix) {
    const TracedLines *traced = &context.evidence->traced;
    bool is_count = context.fault->path.depth == 0;
    const char *number = is_count ? count_text(context.problem)
                                  : length_text(context.problem, context.fault->path.index[0]);
    Finding finding = {
        is_count && !context.is_columns ? KIND_RETURN_SIZE : KIND_COLUMN_SIZES,
        say("%s is %" PRId64 ", but %s.", number, context.fault->claimed, contradiction), fix};
    if (context.is_columns) mark_place(&finding, context.evidence);
    mark(&finding, is_count ? traced->size_stored : traced->length_stored,
         is_count ? say("sets %s", number) : "sets the column sizes");
    mark_place(&finding, context.evidence);
    if (!is_count && !traced->length_stored)
        mark(&finding, traced->columns_stored, "hands over the column sizes");
    if (!finding.mark_count || context.problem->signature.form == ANSWER_PREFIX)
        mark(&finding, traced->returned, "returns");
    return finding;
}

static Finding too_short(Context context) {
    const Fault *fault = context.fault;
    const char *size = place_size_text(&fault->place);
    if (shape_is_nodes(fault->shape)) {
        Finding finding = {
            KIND_OUT_OF_BOUNDS,
            say("%s is a block of %s, but a node takes %" PRId64 ".", context.path, size,
                fault->claimed),
            "allocate sizeof *node bytes: the size of the struct, not of a pointer to it."};
        mark_place(&finding, context.evidence);
        return finding;
    }
    const char *fix =
        context.is_columns ? "allocate one int for each row of the result."
        : context.is_outer
            ? "set it to the number of items you stored, and allocate room for all of them."
            : "give each row its own length, and allocate room for that many items.";
    return miscounted(
        context,
        say("%s has room for only %s (%s)", context.path, counted(fault->available, "item"), size),
        fix);
}

static Finding not_filled(Context context) {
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
    Finding finding = miscounted(context, written, fix);
    if (!context.is_columns && !context.is_outer) finding.kind = KIND_UNINITIALIZED;
    return finding;
}

static Finding never_written(Context context) {
    const Fault *fault = context.fault;
    Finding finding = {
        context.is_columns ? KIND_COLUMN_SIZES : KIND_UNINITIALIZED,
        say("%s was never set, so it holds whatever malloc left there.", context.path),
        fault->path.links > 0 && !fault->path.is_node_value
            ? "set every link of a new node, to NULL if nothing follows it."
            : "write every item that you return."};
    mark(&finding, context.evidence->traced.stored, "copies the unset value here");
    mark_stack(&finding, &context.evidence->allocated, "allocates the block that holds it");
    mark_caller(&finding, &context.evidence->allocated);
    mark(&finding, finding.mark_count ? 0 : context.evidence->traced.returned, "returns");
    return finding;
}

Finding explain_returned_local(const Submission *submission) {
    const Diagnostic *warning = diagnostics_find(submission->diagnostics, "^return-local-addr$");
    const Diagnostic *detailed =
        diagnostics_find(submission->flow_diagnostics, "^return-local-addr$");
    if (detailed) warning = detailed;
    if (!warning) return (Finding){0};
    Finding finding = {KIND_NOT_OWNED,
                       "This returns the address of a local variable, which is gone when the "
                       "function returns. gcc warns about it and returns NULL instead.",
                       "allocate it with malloc."};
    const char *name =
        capture("\\breturn[\\s(&]*(\\w+)", source_line(&submission->source, warning->line), 1);
    mark(&finding,
         name ? local_declaration(submission, name, warning->line) : warning->related_line,
         "lives on the stack");
    mark(&finding, warning->line, "returns its address");
    return finding;
}

static void mark_store(Finding *finding, Context context) {
    const Evidence *evidence = context.evidence;
    if (context.is_outer && context.fault->path.links == 0)
        mark(finding, evidence->traced.returned, "returns it");
    else mark(finding, evidence->traced.stored, say("stores it in %s", context.path));
}

static Finding null_pointer(Context context) {
    Finding finding = explain_returned_local(context.evidence->submission);
    if (finding.kind) return finding;
    const char *count = count_text(context.problem);
    if (context.is_columns)
        finding =
            (Finding){KIND_COLUMN_SIZES,
                      say("%s is NULL, but %s says that there are rows.", context.path, count),
                      "point it to a malloced array with the length of each row."};
    else if (context.fault->shape.depth == 0)
        finding = (Finding){context.is_outer ? KIND_UNDEFINED_BEHAVIOR : KIND_UNINITIALIZED,
                            say("%s is NULL where the caller reads a string.", context.path),
                            "give a string in every place: \"\" is the empty one."};
    else if (context.is_outer)
        finding = (Finding){
            KIND_RETURN_SIZE, say("The result is NULL, but %s is not 0.", count),
            say("return the array that you filled, or set %s to 0 if there is nothing to return.",
                count)};
    else
        finding = (Finding){KIND_RETURN_SIZE,
                            say("%s is NULL, but %s counts it and %s is not 0.", context.path,
                                count, length_text(context.problem, context.fault->path.index[0])),
                            say("set %s to the number of rows that you stored.", count)};
    mark_store(&finding, context);
    if (finding.kind == KIND_RETURN_SIZE)
        mark(&finding, context.evidence->traced.size_stored, say("sets %s", count));
    return finding;
}

static Finding not_owned(Context context) {
    const Place *place = &context.fault->place;
    const char *what = place_text(context.evidence);
    Finding finding = {
        KIND_NOT_OWNED, say("%s points to %s, which the caller cannot free.", context.path, what),
        context.fault->shape.depth == 0 && context.fault->shape.element == ELEMENT_STRING
            ? "return a copy of it from malloc or strdup."
            : "allocate it with malloc on each call."};
    if (place->region == REGION_STACK)
        finding.message =
            say("%s points to %s, which is gone when its function returns.", context.path, what);
    if (place->region == REGION_HEAP) {
        finding.message =
            say("%s points %s into a block of %s. The caller can free only the start of a block.",
                context.path, counted(place->offset, "byte"), place_size_text(place));
        finding.fix = "give it a malloc of its own.";
    }
    mark_place(&finding, context.evidence);
    mark_store(&finding, context);
    return finding;
}

static Finding unreadable(Context context) {
    const Place *place = &context.fault->place;
    Finding finding = {KIND_UNINITIALIZED, say("%s points to no allocated memory.", context.path),
                       "set it to a block from malloc before you return."};
    if (place->region == REGION_NULL) return null_pointer(context);
    if (place->region == REGION_STACK) return not_owned(context);
    if (place->region == REGION_FREED) {
        finding = explain_freed(context.evidence, say("%s points to", context.path));
        if (!g_str_equal(context.evidence->freed.callee, "realloc"))
            finding.fix =
                "do not free what you return. If it is scratch memory, return a copy of it.";
        finding.mark_count = MIN(finding.mark_count, 1);
    } else if (place->size > 0) {
        finding = (Finding){KIND_OUT_OF_BOUNDS,
                            say("%s points outside %s of %s.", context.path,
                                place_text(context.evidence), place_size_text(place)),
                            "keep the pointer that malloc gave, and move a second one."};
    }
    mark_store(&finding, context);
    mark_place(&finding, context.evidence);
    return finding;
}

static Finding unterminated(Context context) {
    const Fault *fault = context.fault;
    const char *text = shortened(printable(fault->text), 40),
               *length = counted(fault->claimed, "character");
    Finding finding = {KIND_UNTERMINATED,
                       say("%s holds %s, \"%s\", and the byte after them was never written, so no "
                           "'\\0' ends the string.",
                           context.path, length, text),
                       "write '\\0' after the last character, or allocate with calloc."};
    if (fault->claimed == fault->available) {
        finding.message = say("%s is \"%s\" with no '\\0' after it: %s fill all %s.", context.path,
                              text, length, counted(fault->available, "byte"));
        finding.fix = "allocate one byte more than the string's length, and write '\\0' after its "
                      "last character.";
    }
    mark_place(&finding, context.evidence);
    if (context.evidence->allocated.lines[0] != context.evidence->traced.stored)
        mark_store(&finding, context);
    return finding;
}

static Finding shared(Context context) {
    const char *earlier =
        path_text(context.problem, context.fault->earlier_path, context.fault->shape);
    const TracedLines *traced = &context.evidence->traced;
    Finding finding = {
        KIND_ALIASED,
        say("%s is the same block as %s. Both show whatever was written there last, and the caller "
            "would free it twice.",
            context.path, earlier),
        "store a fresh copy each time: malloc a new block and copy the contents, at every level."};
    if (context.fault->kind == FAULT_CYCLE)
        finding = (Finding){KIND_ALIASED,
                            say("%s leads back to %s, so the nodes form a cycle and the caller "
                                "never reaches the end.",
                                context.path, earlier),
                            "set the link of the last node to NULL."};
    mark_store(&finding, context);
    mark(&finding, traced->earlier_stored, say("stores it in %s", earlier));
    mark_place(&finding, context.evidence);
    if (!traced->stored) mark(&finding, traced->returned, "returns it");
    return finding;
}

static Finding explain_kind(Context context) {
    switch (context.fault->kind) {
    case FAULT_SIZE_UNSET: return size_unset(context);
    case FAULT_COLUMNS_UNSET: return columns_unset(context);
    case FAULT_NEGATIVE_LENGTH:
        return miscounted(context, "a count cannot be negative",
                          "set it to the number of items you stored.");
    case FAULT_TOO_SHORT: return too_short(context);
    case FAULT_NOT_FILLED: return not_filled(context);
    case FAULT_NEVER_WRITTEN: return never_written(context);
    case FAULT_UNREADABLE: return unreadable(context);
    case FAULT_UNTERMINATED: return unterminated(context);
    case FAULT_NOT_OWNED: return not_owned(context);
    case FAULT_SHARED:
    case FAULT_CYCLE: return shared(context);
    default:
        return (Finding){
            KIND_OUTPUT_LIMIT,
            say("The result holds more than %d values, which is the limit.", MAX_VALUES),
            "check the sizes that you report."};
    }
}

Finding explain_contract(const Evidence *evidence) {
    const Fault *fault = &evidence->fault;
    const Problem *problem = &evidence->submission->problem;
    bool is_columns = fault->path.root == ROOT_COLUMNS;
    return explain_kind((Context){evidence, problem, fault,
                                  path_text(problem, fault->path, fault->shape), is_columns,
                                  !is_columns && fault->path.depth == 0});
}
