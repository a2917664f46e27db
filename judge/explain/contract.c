#include "explain/sizes.h"

static Finding never_written(Context context) {
    const Fault *fault = context.fault;
    Finding finding = {
        context.is_columns ? KIND_COLUMN_SIZES : KIND_UNINITIALIZED,
        say("%s was never set, so it holds whatever malloc left there.", context.path),
        fault->path.links > 0 && fault->path.member == MEMBER_NONE
            ? "set every link of a new node, to NULL if nothing follows it."
            : "write every item that you return."};
    mark(&finding, context.evidence->traced.stored, "copies the unset value here");
    if (context.is_columns) {
        mark(&finding, context.evidence->traced.length_stored, "sets some of the column sizes");
        finding.fix =
            say("set the length of every row: there are %s of them.", count_text(context.method));
    }
    Stack allocated = without_allocators(context.evidence->program, context.evidence->allocated);
    mark_site(&finding, &allocated, "allocates the block that holds it");
    mark(&finding, finding.mark_count ? 0 : context.evidence->traced.returned, "returns");
    return finding;
}

Finding explain_returned_local(const Cause *cause) {
    Finding finding = {KIND_NOT_OWNED,
                       "This returns the address of a local variable, which is gone when the "
                       "function returns. gcc warns about it and returns NULL instead.",
                       "allocate it with malloc."};
    mark(&finding, cause->slip.declared, "lives on the stack");
    mark(&finding, cause->slip.line, "returns its address");
    mark_stack(&finding, &cause->evidence.at, "uses the NULL");
    return finding;
}

static void mark_store(Finding *finding, Context context) {
    const Program *program = context.evidence->program;
    const TracedLines *traced = &context.evidence->traced;
    if (context.is_outer && context.fault->path.links == 0) {
        mark(finding, traced->returned, "returns it");
        return;
    }
    mark(finding, traced->stored, say("stores it in %s", context.path));
    /* A helper such as push stores only what its caller gave it. */
    const char *value =
        capture("=\\s*(\\w+)\\s*;", source_code(&program->source, traced->stored), 1);
    if (value && function_parameter(functions_at(program->functions, traced->stored), value))
        mark_caller(finding, &(Stack){2, {traced->stored, traced->store_called}});
}

static Finding null_pointer(Context context) {
    Finding finding;
    const char *count = count_text(context.method);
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
                                count, length_text(context.method, context.fault->path.index[0])),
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
        finding.fix =
            "give it a malloc of its own, and remove the large block or free it before you return.";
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
                context.method->signature.form == ANSWER_RETURNED
                    ? "do not free what you return. If it is scratch memory, return a copy of it."
                    : "do not free a block that the caller can still reach through its argument.";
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
               *length = counted(fault->string_length, "character");
    Finding finding = {KIND_UNTERMINATED,
                       say("%s holds %s, \"%s\", and the byte after them was never written, so no "
                           "'\\0' ends the string.",
                           context.path, length, text),
                       "write '\\0' after the last character, or allocate with calloc."};
    if (fault->string_length == fault->room) {
        finding.message = say("%s is \"%s\" with no '\\0' after it: %s fill all %s.", context.path,
                              text, length, counted(fault->room, "byte"));
        finding.fix = "allocate one byte more than the string's length, and write '\\0' after its "
                      "last character.";
    }
    mark_place(&finding, context.evidence);
    if (context.evidence->allocated.lines[0] != context.evidence->traced.stored)
        mark_store(&finding, context);
    if (fault->string_length == fault->room) mark_size_origin(&finding, context.evidence);
    return finding;
}

static Finding shared(Context context) {
    const char *earlier = path_text(context.method, context.fault->earlier_path);
    const TracedLines *traced = &context.evidence->traced;
    Finding finding = {
        KIND_ALIASED,
        say("%s is the same block as %s, so the caller would free it twice.", context.path,
            earlier),
        context.fault->place.owner == OWNER_INPUT
            ? "set the old link to NULL when you move a node."
            : "store a fresh copy each time: malloc a new block and copy the "
              "contents, at every level. Then free the working block before you return."};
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

static Finding not_a_copy(Context context) {
    const Fault *fault = context.fault;
    const char *node =
        say("node %d of the input, whose value is %d", fault->input_node + 1, fault->input_value);
    if (fault->kind == FAULT_INPUT_CHANGED)
        return (Finding){
            KIND_WRONG_ANSWER, say("The call changed or freed %s.", node),
            "leave the input as it was: put back every link and value that you borrow.",
            "the input was changed"};
    Finding finding = {KIND_WRONG_ANSWER, say("%s is no copy: it is %s.", context.path, node),
                       "point every link of the copy to a new node, and keep a table from each old "
                       "node to its new one.",
                       "the copy shares a node with the input"};
    mark_store(&finding, context);
    return finding;
}

static Finding explain_kind(Context context) {
    switch (context.fault->kind) {
    case FAULT_SIZE_UNSET: return explain_size_unset(context);
    case FAULT_COLUMNS_UNSET: return explain_columns_unset(context);
    case FAULT_NEGATIVE_LENGTH:
        return explain_miscounted(context, "a count cannot be negative",
                                  "set it to the number of items you stored.");
    case FAULT_TOO_SHORT: return explain_too_short(context);
    case FAULT_NOT_FILLED: return explain_not_filled(context);
    case FAULT_NEVER_WRITTEN: return never_written(context);
    case FAULT_UNREADABLE: return unreadable(context);
    case FAULT_UNTERMINATED: return unterminated(context);
    case FAULT_NOT_OWNED: return not_owned(context);
    case FAULT_NOT_COPIED:
    case FAULT_INPUT_CHANGED: return not_a_copy(context);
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
    const Method *method = evidence->method;
    bool is_columns = fault->path.root == ROOT_COLUMNS;
    return explain_kind((Context){evidence, method, fault, path_text(method, fault->path),
                                  is_columns, !is_columns && fault->path.depth == 0});
}
