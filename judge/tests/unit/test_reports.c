/* Whole reports, against testdata/reports/. */
#include <glob.h>
#include <string.h>

#include "system/files.h"
#include "tests/unit/support.h"

TestSuite(reports, .timeout = 240);

static const char *report_of(const char *name) {
    glob_t found;
    cr_assert_eq(glob(say("testdata/submissions/*/%s", name), 0, NULL, &found), 0, "no sample %s",
                 name);
    const char *command[] = {home_path("build/cjudge-sanitized"), name, NULL};
    char *output = NULL, *errors = NULL;
    cr_assert(g_spawn_sync(folder_of(found.gl_pathv[0]), (char **)command, NULL, 0, NULL, NULL,
                           &output, &errors, NULL, NULL));
    globfree(&found);
    g_autoptr(GRegex) runtime = g_regex_new("Runtime [\\d.]+ ms", 0, 0, NULL);
    return phrase_take(g_regex_replace(runtime,
                                       say("%s%s", phrase_take(output), phrase_take(errors)), -1, 0,
                                       "Runtime N ms", 0, NULL));
}

Test(reports, match_the_stored_ones) {
    glob_t stored;
    cr_assert_eq(glob("testdata/reports/*.txt", 0, NULL, &stored), 0);
    for (size_t i = 0; i < stored.gl_pathc; i++) {
        const char *path = stored.gl_pathv[i],
                   *report = report_of(name_of(sibling_path(path, ".c")));
        if (g_getenv("CJUDGE_UPDATE_REPORTS"))
            cr_assert_null(write_file(path, report, strlen(report), false));
        cr_expect_str_eq(report, read_part(path, 0, 1 << 16, NULL), "%s differs from:\n%s", path,
                         report);
    }
    globfree(&stored);
}
