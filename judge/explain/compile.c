#include <string.h>

#include "explain/explain.h"
#include "system/files.h"

#define CPP_CODE                                                                                   \
    "^\\s*(class\\s+\\w+|using\\s+namespace\\b|template\\s*<|(public|private)\\s*:)|\\bstd::|"     \
    "\\bnullptr\\b|"                                                                               \
    "\\b(vector|unordered_map|unordered_set)\\s*<|\\bcout\\s*<<|=\\s*new\\s+\\w|#\\s*include\\s*<" \
    "([a-z_]+|bits/stdc\\+\\+\\.h)>"
#define COMMENT "(?s)/\\*.*?\\*/|//[^\\n]*"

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
     "make the two types agree: count the stars on each side."},
    {"^variable-sized object",
     "an array whose length is a variable takes no = {0}: clear it with memset."},
    {"before numeric constant",
     "look for a #define of a name on this line, and rename one of the two."},
    {"undeclared", "check the spelling, and declare the name before this line."},
    {"^expected ", "look for a missing ; or bracket on this line or the one before."},
    {"No such file",
     "put the header beside the file, or remove the #include. LeetCode takes a single file."},
    {"", "mend the first error and judge again: later ones often follow from it."},
};

/* What gcc's complaint about a character is really about. */
static Finding explain_character(const Diagnostic *error, const char *code) {
    if (!matches("^stray '\\\\|\\\\U0000|is not valid (in|at the start of) an identifier",
                 error->message))
        return (Finding){0};
    while (*code && !(*code & 0x80)) code++;
    gunichar character = g_utf8_get_char_validated(code, -1);
    if (!*code) return (Finding){0};
    bool is_space = *code == '\xA0' || character == 0xA0;
    const char *name =
        is_space                         ? "a no-break space (U+00A0)"
        : !g_unichar_validate(character) ? "a character that is neither ASCII nor UTF-8"
        : g_unichar_isgraph(character)   ? say("the character %.*s (U+%04X)",
                                               (int)(g_utf8_next_char(code) - code), code, character)
                                         : say("an invisible character (U+%04X)", character);
    Finding finding = {KIND_COMPILE_ERROR,
                       say("This line holds %s, which C allows only in strings and comments. Code "
                           "pasted from a web page often has them.",
                           name),
                       is_space ? "replace every no-break space in the file with an ordinary one."
                                : "retype it as plain ASCII."};
    mark(&finding, error->line, say("holds %s", name));
    return finding;
}

static bool ends_empty_body(const Source *source, int line) {
    g_autoptr(GString) before = g_string_new(NULL);
    for (int i = MAX(line - 40, 1); i <= line; i++)
        g_string_append_printf(before, "%s\n", source_line(source, i));
    g_autoptr(GRegex) comment = g_regex_new(COMMENT, G_REGEX_RAW, 0, NULL);
    g_autofree char *code = g_regex_replace_literal(comment, before->str, -1, 0, "", 0, NULL);
    return code && matches("\\)\\s*\\{\\s*\\}\\s*$", code);
}

static bool is_cpp(const Source *source, const Diagnostic *error) {
    return matches(CPP_CODE, source_line(source, error->line));
}

static Finding explain_special_error(const Source *source, const Diagnostic *error) {
    const char *code = source_line(source, error->line);
    Finding finding = {0};
    if (is_cpp(source, error)) {
        finding = (Finding){KIND_COMPILE_ERROR, "This is C++, and the file is compiled as C.",
                            "choose C in LeetCode's language menu and start from its template, or "
                            "from cjudge --start."};
        mark(&finding, error->line, "C++");
    } else if (g_str_equal(error->option, "return-type") && ends_empty_body(source, error->line)) {
        finding = (Finding){
            KIND_COMPILE_ERROR,
            "This is still the empty template: the function has no code, so it returns nothing.",
            "write your solution between the braces."};
        mark(&finding, error->line, "the empty body ends here");
    }
    return finding.kind ? finding : explain_character(error, code);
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
    const char *limit = build->task.ending == ENDED_OVER_MEMORY
                            ? say("%s of memory", size_text(COMPILER_LIMITS.memory))
                        : build->task.ending == ENDED_OVER_OUTPUT
                            ? say("%s of messages", size_text(COMPILER_LIMITS.output))
                            : say("%.0f s", COMPILER_LIMITS.cpu_s);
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
        Finding special = explain_special_error(&program->source, error);
        if (special.kind && (!finding.kind || is_cpp(&program->source, error))) return special;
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

Finding explain_no_function(void) {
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
    } else if (g_str_equal(problem->types, say("%s(%s,int**)", type_text(entry->returned),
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
