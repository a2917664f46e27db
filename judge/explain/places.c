#include "explain/places.h"

#include "value/kinds.h"

static const char *columns_text(const Method *method, bool is_indexed) {
    const Signature *signature = &method->signature;
    if (signature->form != ANSWER_RETURNED)
        return method->lengths_names[signature->answer_argument];
    return say(is_indexed ? "(*%s)" : "*%s", method->columns_name);
}

static const char *step_text(const ValueKind *kind, int step) {
    if (step < MAX_LINKS) return kind->links[step];
    return step == UINT8_MAX ? say("%s[...]", kind->array)
                             : say("%s[%d]", kind->array, step - MAX_LINKS);
}

const char *path_text(const Method *method, Path path) {
    const Signature *signature = &method->signature;
    const ValueKind *kind = kind_of(signature_answer(signature).element);
    const char *text = "result";
    if (signature->form != ANSWER_RETURNED)
        text = method->argument_names[signature->answer_argument];
    if (path.root == ROOT_COLUMNS) text = columns_text(method, path.depth > 0);
    for (int i = 0; i < MIN(path.depth, 2); i++) text = say("%s[%d]", text, path.index[i]);
    unsigned spelled = path.links > SPELLED_LINKS ? SPELLED_LINKS - 1 : path.links;
    for (unsigned i = 0; i < spelled; i++)
        text = say("%s->%s", text, step_text(kind, path.steps[i]));
    if (spelled < path.links) text = say("%s->... (%u links in all)", text, path.links);
    switch (path.member) {
    case MEMBER_VALUE: return say("%s->val", text);
    case MEMBER_COUNT: return say("%s->%s", text, kind->array_count);
    case MEMBER_ARRAY: return say("%s->%s", text, kind->array);
    default: return text;
    }
}

const char *count_text(const Method *method) {
    if (method->signature.form == ANSWER_RETURNED) return say("*%s", method->size_name);
    return method->signature.form == ANSWER_PREFIX ? "the returned count" : "the size";
}

const char *length_text(const Method *method, int row) {
    return say("%s[%d]", columns_text(method, true), row);
}

const char *place_text(const Evidence *evidence) {
    const Place *place = &evidence->fault.place;
    const Method *method =
        &evidence
             ->interface->methods[CLAMP(place->method, 0, evidence->interface->method_count - 1)];
    int argument = CLAMP(place->argument, 0, MAX(method->signature.argument_count - 1, 0));
    if (place->owner == OWNER_INPUT_LENGTHS)
        return say("the input %s", method->lengths_names[argument]);
    if (place->owner == OWNER_INPUT) {
        Shape shape = method->signature.arguments[argument];
        bool is_one_block =
            !shape_is_nodes(shape) && (shape.depth == 0 || !shape_is_pointer(shape_item(shape)));
        return say("%sthe input %s", is_one_block ? "" : "a block of ",
                   method->argument_names[argument]);
    }
    const char *name = evidence->variable;
    switch (place->region) {
    case REGION_STACK: return name ? say("the local variable %s", name) : "a local variable";
    case REGION_STATIC: return name ? say("the static variable %s", name) : "static memory";
    case REGION_LITERAL: return name ? say("the constant %s", name) : "a string literal";
    default: return "a block";
    }
}

const char *place_size_text(const Place *place) {
    /* ASan turns malloc(0) into malloc(1). */
    bool is_heap = place->region == REGION_HEAP || place->region == REGION_FREED;
    return place->size == 1 && is_heap ? "at most 1 byte" : counted(place->size, "byte");
}

void mark_macro(Finding *finding, const Source *source, int line) {
    const char *code = source_code(source, line),
               *size = capture("(?:\\[|alloc\\s*\\(|=).*", code, 0);
    for (int above = line - 1; size && above >= 1; above--) {
        const char *name = capture("^\\s*#\\s*define\\s+(\\w+)", source_code(source, above), 1);
        if (name && mentions(size, name)) mark(finding, above, say("defines %s", name));
    }
}

void mark_size_origin(Finding *finding, const Evidence *evidence) {
    Stack own = without_allocators(evidence->program, evidence->allocated);
    mark_stack(
        finding, &evidence->allocated,
        say("calls %s for line %d", *own.callee ? own.callee : "the allocator", own.lines[0]));
    mark_macro(finding, &evidence->program->source, own.count ? own.lines[0] : evidence->declared);
    mark_caller(finding, &own);
}

void mark_place(Finding *finding, const Evidence *evidence) {
    const Place *place = &evidence->fault.place;
    Stack own = without_allocators(evidence->program, evidence->allocated);
    mark_stack(finding, &own, say("allocates %s", place_size_text(place)));
    mark(finding, evidence->declared,
         say("declares %s", evidence->variable ? evidence->variable : "it"));
}

int reassigning_line(const Evidence *evidence, const char *name) {
    const Program *program = evidence->program;
    const char *pattern =
        say("(^|[;{})]|else)\\s*(\\Q%s\\E\\s*=[^=]|\\*\\Q%s\\E(\\+\\+|--))", name, name);
    for (int line = 1; line <= program->source.line_count; line++)
        if (matches(pattern, source_code(&program->source, line)) &&
            function_parameter(functions_at(program->functions, line), name) &&
            evidence_reaches(evidence, line))
            return line;
    return 0;
}

const Diagnostic *short_fill_of(const Program *program, const Stack *origin, const Stack *use) {
    const Source *source = &program->source;
    const Function *maker = functions_at(program->functions, origin->lines[0]),
                   *user = functions_at(program->functions, use->lines[0]);
    for (guint i = 0; i < program->diagnostics->len; i++) {
        const Diagnostic *warning = &g_array_index(program->diagnostics, Diagnostic, i);
        const Function *filler = functions_at(program->functions, warning->line);
        const char *name =
            capture("\\bmem\\w+\\s*\\(\\W*(\\w+)", source_code(source, warning->line), 1);
        if (name && matches("^(memset-|sizeof-pointer-memaccess)", warning->option) &&
            (filler == maker || filler == user) &&
            (mentions(source_code(source, use->lines[0]), name) ||
             mentions(source_code(source, origin->lines[0]), name)))
            return warning;
    }
    return NULL;
}

void blame_short_fill(Finding *finding, const Diagnostic *warning) {
    mark(finding, warning->line, "gcc warns about this size");
    finding->fix = say("give the size on line %d in bytes: count * sizeof(item). gcc: %s",
                       warning->line, as_sentence(warning->message));
}
