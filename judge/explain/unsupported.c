#include "explain/unsupported.h"

#define MISSING_FUNCTION "^(?:implicit declaration of function '|undefined reference to `)(\\w+)'"
#define MISSING_TYPE                                                                               \
    "(?:undefined|incomplete) type '(?:const )?(struct \\w+)'|^unknown type name '(\\w+)'"

/* The problems that need something that we do not supply, by what their templates hold. */
static const struct {
    const char *signs, *missing;
} UNSUPPORTED[] = {
    {"\\b(foo|fooBar|zeroEvenOdd|h2o|fizzBuzz|diningPhilosophers)Create\\s*\\(",
     "threads that call it at once"},
    {"\\bstruct\\s+NestedInteger\\b", "struct NestedInteger"},
    {"\\bstruct\\s+PeekingIterator\\b", "struct Iterator"},
    {"\\bfindSecretWord\\s*\\(", "the Master API"},
    {"\\brand10\\s*\\(", "rand7 and a test of randomness"},
};

Failure unsupported_template(const Source *source) {
    for (size_t i = 0; i < G_N_ELEMENTS(UNSUPPORTED); i++)
        if (matches(UNSUPPORTED[i].signs, source->code))
            return say("this problem needs %s, which only LeetCode supplies",
                       UNSUPPORTED[i].missing);
    return NULL;
}

/* The functions that LeetCode's other interactive problems supply. */
static const char *const HIDDEN_FUNCTIONS[] = {"knows", "read4", NULL};

/* LeetCode's templates show what the site supplies in a comment that says "API". */
static bool is_hidden_api(const Program *program, const char *name) {
    const char *text = program->source.text->str;
    if (matches(say("\\b%s\\s*\\([^()]*\\)\\s*\\{", name), program->source.code))
        return false; /* its own */
    return g_strv_contains(HIDDEN_FUNCTIONS, name) ||
           (matches("\\bAPI\\b", text) &&
            matches(say("(?m)^\\s*(//|\\*)[\\s*]*(\\w+[\\s*]+){1,2}%s\\s*[({;]", name), text));
}

/* With no object to read, gcc's list of prototypes says where the struct is used. */
static bool is_in_entry_prototype(const Program *program, const char *structure) {
    if (matches("(?i)^struct (ListNode|TreeNode)$", structure))
        return false; /* a slip of the shift key */
    bool is_shown_in_comment = matches(say("\\b%s\\s*\\{", structure), program->source.text->str);
    bool in_any = false, in_last = false;
    g_auto(GStrv) prototypes = g_strsplit(build_prototypes(&program->recipe), "\n", -1);
    for (char **prototype = prototypes; *prototype; prototype++) {
        if (!g_str_has_prefix(*prototype, say("/* %s:", program->source.copy_name)) ||
            !matches("F \\*/(?!.* main \\()", *prototype))
            continue;
        in_last = matches(say("\\b%s\\b", structure), *prototype);
        in_any |= in_last;
    }
    return in_last || (in_any && is_shown_in_comment);
}

Failure unsupported_problem(const Program *program) {
    bool checked = false;
    for (guint i = 0; i < program->diagnostics->len; i++) {
        const Diagnostic *error = &g_array_index(program->diagnostics, Diagnostic, i);
        if (!error->is_error) continue;
        if (g_str_has_prefix(error->message, "variable-sized object") &&
            matches("=\\s*\\{\\s*\\}", source_code(&program->source, error->line)))
            return say("line %d clears an array of variable length with = {}. LeetCode's gcc 14 "
                       "allows that, but the gcc here is older than 13: use memset",
                       error->line);
        const char *structure = capture(MISSING_TYPE, error->message, 1),
                   *name = capture(MISSING_TYPE, error->message, 2);
        if (!name) name = capture(MISSING_FUNCTION, error->message, 1);
        if (name && *name && is_hidden_api(program, name))
            return say("this problem needs %s, a hidden API that only LeetCode has", name);
        if (!structure || !*structure || checked) continue;
        checked = true;
        if (is_in_entry_prototype(program, structure))
            return say("the prototype uses %s. The only structs that cjudge can build from "
                       "examples are ListNode, TreeNode and LeetCode's four kinds of Node",
                       structure);
    }
    return NULL;
}
