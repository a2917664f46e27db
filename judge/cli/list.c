/* Lists the built-in problems by topic. */
#include <stdio.h>

#include "cli/commands.h"
#include "report/report.h"

int command_list(const Options *options) {
    g_autoptr(GArray) catalogue = NULL;
    Failure failure = catalogue_read(&catalogue);
    if (failure) return report_refusal(failure);
    const char *topic = NULL;
    for (guint i = 0; i < catalogue->len; i++) {
        const BuiltIn *problem = &g_array_index(catalogue, BuiltIn, i);
        if (options->blind_75 && !problem->is_in_blind_75) continue;
        if (g_strcmp0(topic, problem->topic) != 0)
            printf("%s%s\n", topic ? "\n" : "", problem->topic);
        topic = problem->topic;
        printf("%6d  %-58s %s\n", problem->number, problem->name, problem->function);
    }
    return EXIT_PASSED;
}
