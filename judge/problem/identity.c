#include "problem/identity.h"

#include <string.h>

#include "system/files.h"

/* At the left margin, where the numbered steps of a function's body are not. */
#define NUMBER_COMMENT                                                                             \
    "(?im)@lc\\b.*\\bid=(\\d{1,6})\\b|^(?://+|/\\*+| \\*) *(?|(?:leetcode|lc|problem|no)[ "        \
    ".:#-]*(\\d{1,6})\\b|#?(\\d{1,6})\\.(?: |$))"
#define NUMBER_IN_NAME "(?i)^(?:p|q|lc|no|leetcode|problem)?[ ._-]?(\\d{1,6})(?!\\d)"

/* Below this, a number that fits nothing is more likely a step of a list than a problem. */
enum { LEAST_STRAY_NUMBER = 10 };

static int number_in(const char *text) {
    return text ? (int)g_ascii_strtoll(text, NULL, 10) : 0;
}

static const BuiltIn *numbered(const GPtrArray *problems, int number) {
    for (guint i = 0; i < problems->len; i++)
        if (((const BuiltIn *)problems->pdata[i])->number == number) return problems->pdata[i];
    return NULL;
}

/* Whether the number is that of one of the problems, or of a namesake. */
static bool is_known(const GPtrArray *problems, int number) {
    for (guint i = 0; i < problems->len; i++)
        for (const int *other = ((const BuiltIn *)problems->pdata[i])->namesakes; *other; other++)
            if (*other == number) return true;
    return numbered(problems, number);
}

static int number_in_comments(const Source *source, const GPtrArray *problems) {
    int stray = 0;
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(compiled(NUMBER_COMMENT), source->text->str, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int number = number_in(
            phrase_take(g_match_info_fetch(match, g_match_info_get_match_count(match) - 1)));
        if (is_known(problems, number)) return number;
        if (!stray && number >= LEAST_STRAY_NUMBER) stray = number;
    }
    return stray;
}

static int number_of_name(const char *name, const GPtrArray *problems) {
    for (guint i = 0; i < problems->len; i++) {
        const BuiltIn *problem = problems->pdata[i];
        const char *letters = letters_of(name);
        if (g_str_equal(letters, letters_of(problem->name)) ||
            g_str_equal(letters, letters_of(problem->title)))
            return problem->number;
    }
    return number_in(capture(NUMBER_IN_NAME, name, 1));
}

/* Folders are also numbered by day or topic, and files by attempt. */
static int number_in_path(const char *path, const GPtrArray *problems) {
    const char *whole = phrase_take(g_canonicalize_filename(path, NULL));
    int of_file = number_of_name(name_of(sibling_path(whole, "")), problems),
        of_folder = number_of_name(name_of(folder_of(whole)), problems);
    bool is_only_attempt = matches("^\\d$", name_of(sibling_path(whole, "")));
    if (is_known(problems, of_folder) && (!is_known(problems, of_file) || is_only_attempt))
        return of_folder;
    bool has_namesakes = problems->len > 1 || ((const BuiltIn *)problems->pdata[0])->shares_name;
    return is_known(problems, of_file) || (has_namesakes && of_file >= LEAST_STRAY_NUMBER) ? of_file
                                                                                           : 0;
}

static bool has_types(const BuiltIn *problem, const Function *function) {
    return built_in_is_class(problem)
               ? g_str_equal(problem->function, function->name)
               : g_str_equal(built_in_types(problem), unnamed_prototype_text(function));
}

static Failure list_choices(const GPtrArray *problems, const Function *function) {
    const char *choices = NULL, *others = NULL;
    for (guint i = 0; i < problems->len; i++) {
        const BuiltIn *problem = problems->pdata[i];
        if (!has_types(problem, function)) continue;
        choices = listed(choices, say("%d (%s)", problem->number, problem->title), false);
        for (const int *other = problem->namesakes; *other; other++)
            if (!numbered(problems, *other) && !(others && mentions(others, say("%d", *other))))
                others = listed(others, say("%d", *other), false);
    }
    return say("several problems have this %s. Say which with --problem NUMBER or a first line "
               "\"// NUMBER.\" Built in: %s%s",
               function->name, choices,
               others ? say(". Not built in, so paste the page: %s", others) : "");
}

static void identify_without_number(Identity *identity, const GPtrArray *problems) {
    const Function *function = identity->function;
    bool has_same_types = false;
    for (guint i = 0; i < problems->len; i++) {
        const BuiltIn *problem = problems->pdata[i];
        has_same_types |= has_types(problem, function);
        bool has_own_names =
            !problem->has_twin && g_str_equal(problem->prototype, prototype_text(function));
        /* With other types it is still that problem, if no other has the name. */
        if (!problem->shares_name ||
            (has_types(problem, function) && (!problem->namesakes[0] || has_own_names)))
            identity->problem = problem;
    }
    identity->doubt_lists_choices = !identity->problem && has_same_types;
    if (identity->doubt_lists_choices) identity->doubt = list_choices(problems, function);
}

/* The function that a built-in problem could call. The right types count above the name alone. */
static Failure find_function(Clues clues, const Function **function) {
    g_autoptr(GPtrArray) matching = g_ptr_array_new();
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    for (guint i = 0; i < clues.candidates.functions->len; i++) {
        Function *each = clues.candidates.functions->pdata[i];
        for (guint p = 0; p < clues.catalogue->len; p++) {
            const BuiltIn *problem = &g_array_index(clues.catalogue, BuiltIn, p);
            if (g_ascii_strcasecmp(problem->function, each->name) != 0) continue;
            GPtrArray *list = has_types(problem, each) ? matching : named;
            if (!g_ptr_array_find(list, each, NULL)) g_ptr_array_add(list, each);
        }
    }
    Failure failure = entry_choose(clues.candidates, matching, function);
    return failure || *function ? failure : entry_choose(clues.candidates, named, function);
}

static Identity identify_by_option(Clues clues) {
    Identity identity = {.problem = catalogue_find(clues.catalogue, clues.problem),
                         .is_stated = true};
    if (!identity.problem)
        return (Identity){.doubt =
                              say("\"%s\" is not a built-in problem", printable(clues.problem))};
    for (guint i = 0; i < clues.candidates.functions->len; i++) {
        const Function *each = clues.candidates.functions->pdata[i];
        if (g_ascii_strcasecmp(each->name, identity.problem->function) == 0)
            identity.function = each;
    }
    if (identity.function) return identity;
    return (Identity){.doubt = say("%s calls %s, which the file does not define",
                                   built_in_title(identity.problem), identity.problem->function)};
}

int stated_number(Clues clues) {
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    const char *path = phrase_take(g_canonicalize_filename(clues.candidates.source->path, NULL));
    const int numbers[] = {number_in(clues.problem), clues.page ? clues.page->number : 0,
                           number_in_comments(clues.candidates.source, none),
                           number_of_name(name_of(path), none),
                           number_of_name(name_of(folder_of(path)), none)};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (numbers[i]) return numbers[i];
    return 0;
}

Identity identify(Clues clues) {
    if (clues.problem) return identify_by_option(clues);
    Identity identity = {0};
    identity.doubt = find_function(clues, &identity.function);
    if (identity.doubt || !identity.function) return identity;
    g_autoptr(GPtrArray) problems = g_ptr_array_new();
    for (guint i = 0; i < clues.catalogue->len; i++) {
        BuiltIn *problem = &g_array_index(clues.catalogue, BuiltIn, i);
        if (g_ascii_strcasecmp(problem->function, identity.function->name) == 0)
            g_ptr_array_add(problems, problem);
    }

    const char *title = clues.page ? clues.page->title : NULL;
    int number = number_in(title);
    if (!number) number = number_in_comments(clues.candidates.source, problems);
    if (!number) number = number_in_path(clues.candidates.source->path, problems);
    if (!number) {
        identify_without_number(&identity, problems);
        return identity;
    }
    identity.problem = numbered(problems, number);
    /* "1. Sort the array" at the top of a page is no title. */
    identity.is_stated =
        identity.problem && (!title || number >= LEAST_STRAY_NUMBER ||
                             catalogue_find(clues.catalogue, title) == identity.problem);
    if (!identity.problem)
        identity.doubt = say("problem %d is not built in with this function", number);
    return identity;
}
