#include "problem/catalogue.h"

#include <string.h>

#include "system/files.h"
#include "value/value.h"

Failure catalogue_read(GArray **catalogue) {
    *catalogue = g_array_new(false, false, sizeof(BuiltIn));
    const char *path = home_path("testdata/problems.json");
    json_error_t error;
    g_autoptr(json_t) list = json_load_file(path, 0, &error);
    bool is_valid = list;
    for (size_t i = 0; is_valid && i < json_array_size(list); i++) {
        BuiltIn problem;
        const char **texts[] = {&problem.name,     &problem.title,     &problem.task,
                                &problem.function, &problem.prototype, &problem.types,
                                &problem.contract};
        is_valid = json_unpack_ex(json_array_get(list, i), &error, 0, "{si ss ss ss ss ss ss ss}",
                                  "number", &problem.number, "name", texts[0], "title", texts[1],
                                  "task", texts[2], "function", texts[3], "prototype", texts[4],
                                  "types", texts[5], "contract", texts[6]) == 0;
        if (!is_valid) break;
        for (size_t text = 0; text < G_N_ELEMENTS(texts); text++)
            *texts[text] = say("%s", *texts[text]);
        problem.cases = home_path(say("testdata/cases/%s.txt", problem.name));
        problem.reference = home_path(say("tools/problems/%s.py", problem.name));
        g_array_append_val(*catalogue, problem);
    }
    return is_valid ? NULL : say("cannot read %s: %s", printable(path), printable(error.text));
}

const BuiltIn *catalogue_match(const GArray *catalogue, const Function *function) {
    const char *types =
        say("%s(%s)", type_text(function->returned), parameter_types_text(function));
    for (guint i = 0; i < catalogue->len; i++) {
        const BuiltIn *problem = &g_array_index(catalogue, BuiltIn, i);
        if (strcmp(problem->function, function->name) == 0 && strcmp(problem->types, types) == 0)
            return problem;
    }
    return NULL;
}

const BuiltIn *catalogue_namesake(const GArray *catalogue, const char *function) {
    for (guint i = 0; i < catalogue->len; i++) {
        const BuiltIn *problem = &g_array_index(catalogue, BuiltIn, i);
        if (g_ascii_strcasecmp(problem->function, function) == 0) return problem;
    }
    return NULL;
}

const char *built_in_title(const BuiltIn *problem) {
    return say("%d. %s", problem->number, problem->title);
}
