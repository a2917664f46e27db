#include <string.h>

#include "explain/explain.h"
#include "system/files.h"

/* Each pattern is held against the whole of the code, once gcc has failed. */
static const struct {
    const char *name, *pattern;
} LANGUAGES[] = {
    {"Python", "(?m)^\\s*(def\\s+\\w+\\s*\\(.*|class\\s+\\w+(\\(.*\\))?\\s*):\\s*$"},
    {"Java",
     "(?m)^\\s*(import\\s+java\\.|public\\s+(class|static|\\w+(<.*>|(\\[\\])*)\\s+\\w+\\s*\\())"},
    {"C++",
     "(?m)^\\s*(class\\s+\\w+\\s*[{:]|using\\s+namespace\\b|template\\s*<|(public|private)\\s*:)|"
     "\\bstd::|"
     "\\b(vector|unordered_map|unordered_set)\\s*<\\s*\\w[^;]*>|\\bcout\\s*<<|=\\s*new\\s+\\w|"
     "#\\s*include\\s*<([a-z_]+|bits/stdc\\+\\+\\.h)>"},
};

static const struct {
    const char *pattern, *fix;
} FIXES[] = {
    {"^control reaches end|no return statement|'return' with no value",
     "return a value on every path through the function."},
    {"^implicit declaration of function '(max|min|swap)'",
     "C has no max, min or swap: write that helper above its first use."},
    {"^implicit declaration",
     "check the spelling, and define the function above its first use or #include its header."},
    {"^undefined reference", "write the function's body: it is declared but never defined."},
    {"makes pointer from integer",
     "a number cannot stand for a pointer. To store through a pointer, write *pointer = value."},
    {"makes integer from pointer", "a pointer cannot stand for a number. Dereference or index it, "
                                   "and write a character as 'x', not \"x\"."},
    {"incompatible (pointer|return) type",
     "give both sides the same type: the same base type, and as many *."},
    {"^variable-sized object", "an array whose length is a variable takes no = {...}: clear it "
                               "with memset, and then assign any other values."},
    {"before numeric constant",
     "look for a #define of a name on this line, and rename one of the two."},
    {"^'nullptr' undeclared", "write NULL."},
    {"^parameter names \\(without types", "give each parameter a type."},
    {"undeclared", "check the spelling, and declare the name before this line."},
    {"^expected ", "look for a missing ; or bracket on this line or the one before."},
    {"No such file",
     "put the header beside the file, or remove the #include. LeetCode takes a single file."},
    {"", "mend the first error and judge again: later ones often follow from it."},
};

static const char *character_name(const char *at) {
    gunichar character = g_utf8_get_char_validated(at, -1);
    if (*at == '\xA0' || character == 0xA0) return "a no-break space (U+00A0)";
    if (!g_unichar_validate(character)) return "a character that is neither ASCII nor UTF-8";
    if (!g_unichar_isgraph(character) || g_unichar_iszerowidth(character))
        return say("an invisible character (U+%04X)", character);
    return say("the character %.*s (U+%04X)", (int)(g_utf8_next_char(at) - at), at, character);
}

/* A letter may be part of a name. gcc takes some invisible characters for letters too, and then
 * stumbles on what follows them. */
static const char *stray_character(const char *code) {
    for (const char *at = code; *at; at++) {
        if (!(*at & 0x80) || (at > code && at[-1] == '\'')) continue;
        gunichar character = g_utf8_get_char_validated(at, -1);
        if (!g_unichar_validate(character) || !g_unichar_isalnum(character)) return at;
        at = g_utf8_next_char(at) - 1;
    }
    return NULL;
}

static Finding explain_character(const Source *source, const Diagnostic *error) {
    int line = error->line;
    const char *stray = stray_character(source_code(source, line));
    /* One that stands alone on a line breaks the next line with code. */
    while (!stray && line > 1 && !matches("[!-~]", source_code(source, line - 1)))
        stray = stray_character(source_code(source, --line));
    if (!stray) return (Finding){0};
    const char *name = character_name(stray), *fix = "retype it as plain ASCII.";
    if (strstr(name, "no-break"))
        fix = "replace every no-break space in the file with an ordinary one.";
    if (strstr(name, "invisible")) fix = "delete the line and type it again.";
    Finding finding = {KIND_COMPILE_ERROR,
                       say("This line holds %s, which C allows only in strings and comments. Code "
                           "pasted from a web page often has them.",
                           name),
                       fix};
    mark(&finding, line, say("holds %s", name));
    return finding;
}

static bool ends_empty_body(const Source *source, int line) {
    g_autoptr(GString) before = g_string_new(NULL);
    for (int i = MAX(line - 40, 1); i <= line; i++)
        g_string_append_printf(before, "%s\n", source_code(source, i));
    return matches("\\)\\s*\\{\\s*\\}\\s*$", before->str);
}

static Finding explain_language(const Source *source, int line) {
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGES); i++) {
        if (!matches(LANGUAGES[i].pattern, source->code)) continue;
        Finding finding = {KIND_COMPILE_ERROR,
                           say("This is %s, and the file is compiled as C.", LANGUAGES[i].name),
                           "choose C in LeetCode's language menu and start from its template, or "
                           "from cjudge --start."};
        for (int at = 1; at <= source->line_count && !finding.mark_count; at++)
            if (matches(LANGUAGES[i].pattern, source_code(source, at)))
                mark(&finding, at, LANGUAGES[i].name);
        if (!finding.mark_count) mark(&finding, line, LANGUAGES[i].name);
        return finding;
    }
    return (Finding){0};
}

static Finding explain_special_error(const Source *source, const Diagnostic *error) {
    Finding finding = explain_language(source, error->line);
    if (finding.kind) return finding;
    if (g_str_equal(error->option, "return-type") && ends_empty_body(source, error->line)) {
        finding = (Finding){
            KIND_COMPILE_ERROR,
            "This is still the empty template: the function has no code, so it returns nothing.",
            "write your solution between the braces."};
        mark(&finding, error->line, "the empty body ends here");
    } else if (matches("\\btypedef\\b.*\\bbool\\s*;|\\}\\s*bool\\s*;|\\benum\\b.*\\{.*\\b(false|"
                       "true)\\b|^\\s*(false|true)\\s*[,=]",
                       source_code(source, error->line))) {
        finding = (Finding){KIND_COMPILE_ERROR,
                            "This defines bool, true or false again. LeetCode includes stdbool.h, "
                            "which has them already.",
                            "delete this definition."};
        mark(&finding, error->line, "clashes with stdbool.h");
    }
    return finding.kind ? finding : explain_character(source, error);
}

static Finding explain_unlocated_error(const Build *build) {
    if (build->task.ending == ENDED_BY_ITSELF)
        return (Finding){
            KIND_COMPILE_ERROR,
            say("gcc failed: %s",
                shortened(printable(capture(".*(?:error|Error|relocation|undefined).*|$",
                                            build_log(build), 0)),
                          300)),
            "look for a huge static array, inline assembly, or a name that is declared but never "
            "defined."};
    const char *limit = say("%.0f s", COMPILER_LIMITS.cpu_s);
    if (build->task.ending == ENDED_OVER_MEMORY)
        limit = say("%s of memory", size_text(COMPILER_LIMITS.memory));
    if (build->task.ending == ENDED_OVER_OUTPUT)
        limit = say("%s of messages", size_text(COMPILER_LIMITS.output));
    return (Finding){
        KIND_COMPILE_ERROR, say("gcc was stopped at its limit of %s.", limit),
        "look for a macro or #include that expands without end, or a huge initialised array."};
}

Finding explain_compile_error(const Program *program) {
    Finding finding = {0};
    for (guint i = 0; i < program->diagnostics->len && finding.mark_count < MAX_MARKS; i++) {
        const Diagnostic *error = &g_array_index(program->diagnostics, Diagnostic, i);
        if (!error->is_error) continue;
        const char *message =
            error->header ? say("in %s: %s", error->header, error->message) : error->message;
        Finding special =
            finding.kind ? (Finding){0} : explain_special_error(&program->source, error);
        if (special.kind) return special;
        if (!finding.kind) {
            size_t fix = 0;
            while (!matches(FIXES[fix].pattern, error->message)) fix++;
            finding =
                (Finding){KIND_COMPILE_ERROR, say("gcc: %s", as_sentence(message)), FIXES[fix].fix};
            if (*error->option)
                add_sentence(&finding,
                             "Some compilers only warn about this, but LeetCode's rejects it.");
        }
        mark(&finding, error->line, finding.mark_count ? shortened(message, 70) : "first error");
    }
    return finding.kind ? finding : explain_unlocated_error(program->failed_build);
}

Finding explain_no_function(const Source *source) {
    if (!matches("\\S", source->code) && matches("\\)\\s*\\{", source->text->str))
        return (Finding){KIND_COMPILE_ERROR,
                         "All of the file is inside comments, so it defines no function.",
                         "take the comment marks off the solution."};
    return (Finding){KIND_COMPILE_ERROR, "The file defines no function for LeetCode to call.",
                     "check that the file is saved. cjudge --start PROBLEM writes a template."};
}

Finding explain_signature(const Program *program, const Function *entry, const BuiltIn *problem) {
    Finding finding = {
        KIND_SIGNATURE, say("LeetCode calls %s with another prototype.", problem->function),
        say("use LeetCode's prototype exactly. If this is not %s, paste its examples into %s.",
            problem->title, printable(name_of(sibling_path(program->source.path, ".txt")))),
        .picture = say("yours:     %s\nLeetCode:  %s", prototype_text(entry), problem->prototype)};

    if (!g_str_equal(entry->name, problem->function)) {
        finding.message =
            say("LeetCode calls %s, and C tells capitals from small letters.", problem->function);
    } else if (g_str_equal(built_in_types(problem),
                           say("%s %s(%s,int**)", type_text(entry->returned), entry->name,
                               parameter_types_text(entry)))) {
        finding.message = say("This is the retired %sform of %s, which older solutions use. "
                              "LeetCode now also passes returnColumnSizes.",
                              entry->parameter_count == 2 ? "two-argument " : "", entry->name);
        finding.fix = "add int** returnColumnSizes, and set *returnColumnSizes to a malloced array "
                      "with the length of each row.";
    }
    mark(&finding, entry->line, "defines it");
    return finding;
}
