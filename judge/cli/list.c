/* Lists the built-in problems by topic, or those of one study plan in its own order. */
#include <stdio.h>

#include "cli/commands.h"
#include "report/report.h"

static void print_list(const GArray *catalogue, json_t *list) {
    const char *heading = NULL, *gap = "";
    json_t *numbers = NULL;
    json_object_foreach(list, heading, numbers) {
        printf("%s%s\n", gap, heading);
        gap = "\n";
        for (size_t i = 0; i < json_array_size(numbers); i++) {
            const BuiltIn *problem =
                catalogue_numbered(catalogue, (int)json_integer_value(json_array_get(numbers, i)));
            if (problem)
                printf("%6d  %-58s %s\n", problem->number, problem->name, problem->function);
        }
    }
}

int command_list(const Options *options) {
    g_autoptr(GArray) catalogue = NULL;
    g_autoptr(json_t) lists = NULL;
    Failure failure = catalogue_read(&catalogue, &lists);
    if (failure) return report_refusal(failure);
    const char *name = NULL, *names = NULL;
    json_t *list = NULL;
    json_object_foreach(lists, name, list) {
        names = listed(names, name, false);
        if (options->plan && !g_str_equal(letters_of(name), letters_of(options->plan))) continue;
        print_list(catalogue, list);
        return EXIT_PASSED;
    }
    return report_refusal(
        say("no plan is named \"%s\". The plans are: %s", printable(options->plan), names));
}
