#include "compile/supplied.h"

Element needed_node(const Source *source) {
    for (Element element = ELEMENT_FIRST_NODE; kind_of(element)->name; element++) {
        const char *signs = kind_of(element)->signs;
        if (signs && matches("\\bstruct\\s+Node\\b", source->code) && matches(signs, source->code))
            return element;
    }
    return ELEMENT_VOID;
}

bool source_defines_node(const Source *source) {
    return matches("\\bstruct\\s+Node\\s*\\{", source->code);
}

const char *own_api_name(const Source *source, const Form *form) {
    if (!form->api_names) return NULL;
    return capture(
        say("(?|\\b(%1$s)\\s*(?:\\([^()]*\\)\\s*)?\\{|\\}\\s*(%1$s)\\s*;|#\\s*define\\s+(%1$s)\\b)",
            form->api_names),
        source->code, 1);
}

const char *supplied_declarations(const Source *source) {
    Element node = source_defines_node(source) ? ELEMENT_VOID : needed_node(source);
    const char *declarations = node ? say("%s\n", kind_definition(kind_of(node))) : "";
    for (const Form *form = FORMS; form->driver; form++) {
        if (!form->api || !mentions(source->code, capture("(\\w+)\\(", form->functions[0], 1)))
            continue;
        bool is_used = matches(say("\\b(%s)\\s*[(*]", form->api_names), source->code);
        if (is_used && !own_api_name(source, form))
            declarations = say("%s%s", declarations, form->api);
    }
    return declarations;
}
