#include "problem/catalogue.h"

#include <string.h>

#include "system/files.h"

static BuiltIn built_in_from(const json_t *entry) {
    BuiltIn problem = {.number = (int)json_integer_value(json_object_get(entry, "number")),
                       .name = member_text(entry, "name"),
                       .title = member_text(entry, "title"),
                       .folder = member_text(entry, "folder"),
                       .prototypes = member_text(entry, "prototypes"),
                       .has_twin = json_is_true(json_object_get(entry, "has_twin")),
                       .shares_name = json_is_true(json_object_get(entry, "shares_name"))};
    const json_t *others = json_object_get(entry, "namesakes");
    int *namesakes = g_new0(int, json_array_size(others) + 1);
    for (size_t i = 0; i < json_array_size(others); i++)
        namesakes[i] = (int)json_integer_value(json_array_get(others, i));
    problem.namesakes = (const int *)phrase_take((char *)namesakes);
    if (!problem.prototypes) return problem;
    problem.prototype = say("%.*s", (int)strcspn(problem.prototypes, "\n"), problem.prototypes);
    problem.function = capture("(\\w+)\\(", problem.prototype, 1);
    return problem;
}

Failure catalogue_read(GArray **catalogue, json_t **lists) {
    *catalogue = g_array_new(false, false, sizeof(BuiltIn));
    const char *path = home_path("testdata/problems.json");
    json_error_t error;
    g_autoptr(json_t) file = json_loads(read_part(path, 0, 1 << 20, NULL), 0, &error);
    if (!file) return say("cannot read %s: %s", printable(path), printable(error.text));
    if (lists) *lists = json_incref(json_object_get(file, "lists"));
    const json_t *list = json_object_get(file, "problems");
    for (size_t i = 0; i < json_array_size(list); i++) {
        BuiltIn problem = built_in_from(json_array_get(list, i));
        if (!problem.name || !problem.title || !problem.folder || !problem.function)
            return say("%s is damaged: run make testdata", printable(path));
        g_array_append_val(*catalogue, problem);
    }
    return NULL;
}

const char *letters_of(const char *name) {
    GString *letters = g_string_new(NULL);
    for (; *name; name++)
        if (g_ascii_isalnum(*name)) g_string_append_c(letters, g_ascii_tolower(*name));
    return phrase_take(g_string_free(letters, false));
}

const BuiltIn *catalogue_numbered(const GArray *catalogue, int number) {
    for (guint i = 0; i < catalogue->len; i++)
        if (g_array_index(catalogue, BuiltIn, i).number == number)
            return &g_array_index(catalogue, BuiltIn, i);
    return NULL;
}

const BuiltIn *catalogue_find(const GArray *catalogue, const char *wanted) {
    const BuiltIn *by_function = NULL;
    wanted = letters_of(wanted + strspn(wanted, "0"));
    for (guint i = 0; i < catalogue->len; i++) {
        const BuiltIn *problem = &g_array_index(catalogue, BuiltIn, i);
        const char *names[] = {say("%d", problem->number), letters_of(problem->name),
                               letters_of(problem->title), letters_of(built_in_title(problem)),
                               NULL};
        if (g_strv_contains(names, wanted)) return problem;
        if (!problem->namesakes[0] && g_str_equal(letters_of(problem->function), wanted))
            by_function = problem;
    }
    return by_function;
}

const char *built_in_title(const BuiltIn *problem) {
    return say("%d. %s", problem->number, problem->title);
}

const char *built_in_page(const BuiltIn *problem) {
    return home_path(say("testdata/cases/%s.txt", problem->name));
}

const char *built_in_reference(const BuiltIn *problem) {
    return home_path(say("tools/problems/%s/%s.py", problem->folder, problem->name));
}

bool built_in_is_class(const BuiltIn *problem) {
    return g_str_has_suffix(problem->function, "Create");
}

const char *built_in_types(const BuiltIn *problem) {
    return phrase_take(g_regex_replace(compiled(" \\w+(?:(,) |(?=\\)))"), problem->prototype, -1, 0,
                                       "\\1", 0, NULL));
}
