/* Lists the built-in problems, and writes a starter file for one. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "problem/catalogue.h"
#include "report/report.h"
#include "system/files.h"

int command_list(void) {
    g_autoptr(GArray) catalogue = NULL;
    Failure failure = catalogue_read(&catalogue);
    if (failure) return report_refusal(failure);
    for (guint i = 0; i < catalogue->len; i++) {
        const BuiltIn *problem = &g_array_index(catalogue, BuiltIn, i);
        printf("%4d  %-34s %.*s\n", problem->number, problem->name,
               (int)strcspn(problem->prototype, "("), problem->prototype);
    }
    return EXIT_PASSED;
}

/* "N-Queens II", "n_queens_ii" and "nqueensii" are one name. */
static const char *letters_of(const char *name) {
    GString *letters = g_string_new(NULL);
    for (; *name; name++)
        if (g_ascii_isalnum(*name)) g_string_append_c(letters, g_ascii_tolower(*name));
    return phrase_take(g_string_free(letters, false));
}

static const BuiltIn *find_problem(const GArray *catalogue, const char *wanted) {
    for (guint i = 0; i < catalogue->len; i++) {
        const BuiltIn *problem = &g_array_index(catalogue, BuiltIn, i);
        const char *names[] = {say("%d", problem->number),    letters_of(problem->name),
                               letters_of(problem->title),    letters_of(built_in_title(problem)),
                               letters_of(problem->function), NULL};
        if (g_strv_contains(names, letters_of(wanted))) return problem;
    }
    return NULL;
}

static const char *starter_text(const BuiltIn *problem) {
    g_auto(GStrv) lines = g_strsplit(
        say("%s\n\n%s\n\n%s", built_in_title(problem), problem->task, problem->contract), "\n", -1);
    const char *comment = "/*";
    for (char **line = lines; *line; line++)
        comment = say("%s\n *%s%s", comment, **line ? " " : "", *line);
    return say("%s\n */\n%s {\n\n}\n", comment, problem->prototype);
}

/* Lets clangd see the headers that LeetCode includes. Settings that exist are left alone. */
static void help_clangd(const char *folder) {
    if (g_file_test(say("%s/compile_commands.json", folder), G_FILE_TEST_EXISTS)) return;
    const char *flags = say("-std=gnu11\n-include\n%s\n", home_path("judge/prelude.h"));
    const char *path = say("%s/compile_flags.txt", folder);
    if (!write_file(path, flags, strlen(flags), true))
        printf("Wrote %s, for editors that use clangd.\n", printable(path));
}

int command_start(const Options *options) {
    g_autoptr(GArray) catalogue = NULL;
    Failure failure = catalogue_read(&catalogue);
    if (failure) return report_refusal(failure);
    const BuiltIn *problem = find_problem(catalogue, options->problem);
    if (!problem)
        return report_refusal(say("\"%s\" is not a built-in problem: --list shows them",
                                  printable(options->problem)));
    const char *path = options->file_count ? options->files[0] : say("%s.c", problem->name);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        path = phrase_take(g_build_filename(path, say("%s.c", problem->name), NULL));
    const char *text = starter_text(problem);
    failure = write_file(path, text, strlen(text), true);
    if (failure) return report_refusal(failure);
    printf("Wrote %s for %s.\n", printable(path), built_in_title(problem));
    help_clangd(folder_of(path));
    return EXIT_PASSED;
}
