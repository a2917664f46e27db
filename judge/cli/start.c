/* Writes a starter file for a built-in problem. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "problem/catalogue.h"
#include "report/report.h"
#include "system/files.h"
#include "value/kinds.h"

static const char *contract_text(const BuiltIn *problem) {
    const char *prototypes = problem->prototypes, *text = "";
    if (built_in_is_class(problem))
        return "The last function frees all that the object holds. All cases run in one "
               "process:\nreset any globals.";
    if (mentions(prototypes, "returnSize"))
        text = "Return an array from malloc, and set *returnSize to the number of its items on "
               "every\npath. ";
    if (mentions(prototypes, "returnColumnSizes"))
        text =
            say("%sSet *returnColumnSizes to a malloced array with the length of each item.", text);
    if (matches("^\\w+\\*\\*", prototypes))
        text = say("%s\nEach inner array or string is a malloc block of its own. The caller frees "
                   "them all.",
                   text);
    if (*text)
        text = say("%s\nThe blocks are drawn in %s\n", phrase_take(g_strchomp(g_strdup(text))),
                   printable(home_path("docs/contract.md")));
    return say(
        "%sFree whatever else you allocate. All cases run in one process: reset any globals.",
        text);
}

static const char *structs_text(const BuiltIn *problem) {
    const char *text = "";
    for (Element element = ELEMENT_FIRST_NODE; kind_of(element)->name; element++) {
        const ValueKind *kind = kind_of(element);
        if (kind->signs ? matches(kind->signs, problem->prototypes)
                        : mentions(problem->prototypes, kind->tag))
            text = say("%sThis is defined for you:\n%s\n\n", text, kind_definition(kind));
    }
    return text;
}

/* The task, the first example and the Constraints, from a page that generate.py wrote. */
static const char *page_summary(const BuiltIn *problem) {
    const char *page = read_part(built_in_page(problem), 0, MAX_CASE_FILE_BYTES, NULL);
    const char *task = capture("(?s)\\n\\n(.*?)\\nCompare:", page, 1),
               *example = capture("\\nInput:.*\\nOutput:.*\\n", page, 0);
    const char *constraints = g_strrstr(page, "\nConstraints:");
    return task && example ? say("%s%s%s", task, example, constraints ? constraints : "") : "";
}

static const char *starter_text(const BuiltIn *problem) {
    g_auto(GStrv) lines = g_strsplit(
        say("%s\n%s%s", page_summary(problem), structs_text(problem), contract_text(problem)), "\n",
        -1);
    /* Not a block comment, which a string in an example could end. */
    const char *text = say("// %s\n//\n", built_in_title(problem));
    for (char **line = lines; *line; line++)
        text = say("%s//%s%s\n", text, **line ? " " : "", *line);
    if (built_in_is_class(problem))
        text = say("%s\ntypedef struct {\n\n} %s;\n", text, capture("\\w+", problem->prototype, 0));
    g_auto(GStrv) prototypes = g_strsplit(problem->prototypes, "\n", -1);
    for (char **prototype = prototypes; *prototype; prototype++)
        text = say("%s\n%s {\n\n}\n", text, *prototype);
    return text;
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
    Failure failure = catalogue_read(&catalogue, NULL);
    if (failure) return report_refusal(failure);
    const BuiltIn *problem = catalogue_find(catalogue, options->problem);
    if (!problem)
        return report_refusal(
            say("\"%s\" names no one built-in problem: --list shows them. For "
                "another, copy its C template from LeetCode into NAME.c, and all "
                "of its page, Constraints too, into NAME.txt. Any correct solution, even a slow "
                "one, in NAME.ref.c or NAME.py gives the right answers",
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
