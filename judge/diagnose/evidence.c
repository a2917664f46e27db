#include "diagnose/evidence.h"

#include <string.h>

enum { SPELLED_LINKS = 4 };

int local_declaration(const Submission *submission, const char *name, int used_at) {
    g_autoptr(GArray) locals = object_locals(&submission->plain, NULL);
    int count = 0, only = 0, nearest = 0;
    for (guint i = 0; i < locals->len; i++) {
        const Variable *local = &g_array_index(locals, Variable, i);
        if (strcmp(local->name, name) != 0) continue;
        count++;
        only = local->line;
        if (local->line <= used_at && functions_at(submission->functions, local->line) ==
                                          functions_at(submission->functions, used_at))
            nearest = MAX(nearest, local->line);
    }
    return count == 1 ? only : nearest;
}

static void name_variable(Evidence *evidence, const Object *object) {
    const Place *place = &evidence->fault.place;
    if (place->region == REGION_STACK && g_ascii_isalpha(place->variable[0])) {
        evidence->variable = printable_bytes(place->variable, strcspn(place->variable, ":"));
        evidence->declared =
            local_declaration(evidence->submission, evidence->variable, evidence->at.lines[0]);
    }
    g_autoptr(GArray) globals = place->object_address ? object_globals(object) : NULL;
    for (guint i = 0; globals && i < globals->len; i++) {
        const Variable *global = &g_array_index(globals, Variable, i);
        if (place->object_address - global->address >= global->size) continue;
        evidence->variable = global->name;
        evidence->declared = global->line;
    }
}

Evidence evidence_of(const Submission *submission, const Object *object, const Fault *fault) {
    Evidence evidence = {submission, *fault, object_stack(object, &fault->trace),
                         object_stack(object, &fault->place.allocated),
                         object_stack(object, &fault->place.freed)};
    name_variable(&evidence, object);
    return evidence;
}

static const char *columns_text(const Problem *problem, bool is_indexed) {
    const Signature *signature = &problem->signature;
    if (signature->form != ANSWER_RETURNED)
        return lengths_name(problem->entry, signature, signature->answer_argument);
    return say(is_indexed ? "(*%s)" : "*%s", columns_name(problem->entry));
}

const char *path_text(const Problem *problem, Path path, Shape shape) {
    const Signature *signature = &problem->signature;
    const char *text = "result";
    if (signature->form != ANSWER_RETURNED)
        text = argument_name(problem->entry, signature, signature->answer_argument);
    if (path.root == ROOT_COLUMNS) text = columns_text(problem, path.depth > 0);
    for (int i = 0; i < MIN(path.depth, 2); i++) text = say("%s[%d]", text, path.index[i]);
    bool is_list =
        (path.is_node_value ? signature_answer(signature) : shape).element == ELEMENT_LIST;
    for (unsigned i = 0; i < path.links; i++) {
        if (i == SPELLED_LINKS - 1 && path.links > SPELLED_LINKS) {
            text = say("%s->... (%u links in all)", text, path.links);
            break;
        }
        text = say("%s->%s", text, is_list ? "next" : path.turns >> i & 1 ? "right" : "left");
    }
    return path.is_node_value ? say("%s->val", text) : text;
}

const char *count_text(const Problem *problem) {
    if (problem->signature.form == ANSWER_RETURNED)
        return say("*%s", size_name(problem->entry, &problem->signature));
    return problem->signature.form == ANSWER_PREFIX ? "the returned count" : "the size";
}

const char *length_text(const Problem *problem, int row) {
    return say("%s[%d]", columns_text(problem, true), row);
}

const char *place_text(const Evidence *evidence) {
    const Problem *problem = &evidence->submission->problem;
    const Place *place = &evidence->fault.place;
    int argument = CLAMP(place->argument, 0, problem->signature.argument_count - 1);
    if (place->owner == OWNER_INPUT_LENGTHS)
        return say("the input %s", lengths_name(problem->entry, &problem->signature, argument));
    if (place->owner == OWNER_INPUT) {
        Shape shape = problem->signature.arguments[argument];
        bool is_one_block =
            !shape_is_nodes(shape) && (shape.depth == 0 || !shape_is_pointer(shape_item(shape)));
        return say("%sthe input %s", is_one_block ? "" : "a block of ",
                   argument_name(problem->entry, &problem->signature, argument));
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

Stack without_allocators(const Submission *submission, Stack stack) {
    while (stack.count > 1) {
        const Function *function = functions_at(submission->functions, stack.lines[0]);
        if (!function || !g_str_equal(type_text(function->returned), "void*")) break;
        memmove(stack.lines, stack.lines + 1, --stack.count * sizeof *stack.lines);
        stack.lines[stack.count] = 0;
    }
    return stack;
}

void mark_macro(Finding *finding, const Source *source, int line) {
    g_autoptr(GRegex) definition = g_regex_new("^\\s*#\\s*define\\s+(\\w+)", G_REGEX_RAW, 0, NULL);
    const char *code = source_line(source, line),
               *size = capture("(?:\\[|alloc\\s*\\(|=).*", code, 0);
    for (int above = line - 1; size && above >= 1; above--) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(definition, source_line(source, above), 0, &match)) continue;
        const char *name = phrase_take(g_match_info_fetch(match, 1));
        if (mentions(size, name)) mark(finding, above, say("defines %s", name));
    }
}

void mark_size_origin(Finding *finding, const Evidence *evidence) {
    Stack own = without_allocators(evidence->submission, evidence->allocated);
    mark_stack(
        finding, &evidence->allocated,
        say("calls %s for line %d", *own.callee ? own.callee : "the allocator", own.lines[0]));
    mark_macro(finding, &evidence->submission->source,
               own.count ? own.lines[0] : evidence->declared);
    mark_caller(finding, &own);
}

void mark_place(Finding *finding, const Evidence *evidence) {
    const Place *place = &evidence->fault.place;
    Stack own = without_allocators(evidence->submission, evidence->allocated);
    mark_stack(finding, &own, say("allocates %s", place_size_text(place)));
    mark(finding, evidence->declared,
         say("declares %s", evidence->variable ? evidence->variable : "it"));
}
