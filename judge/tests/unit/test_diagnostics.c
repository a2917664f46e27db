#include "compile/diagnostics.h"
#include "tests/unit/support.h"

TestSuite(diagnostics, .timeout = 30);

static const char LOG[] =
    "In file included from a.c:2:\n"
    "/src/my: dir/b.h:7:1: error: unknown type name 'x'\n"
    "a.c: In function 'f':\n"
    "a.c:5:9: warning: 'r' may be used uninitialized [-Wmaybe-uninitialized]\n"
    "a.c:4:3: note: 'r' was declared here\n"
    "a.c:9:1: error: control reaches end of non-void function [-Werror=return-type]\n"
    "/usr/bin/ld: /scratch/source/a.c:11: undefined reference to `g'\n"
    "/scratch/source/a.c:12:(.text+0x1f): undefined reference to `h'\n";

Test(diagnostics, each_is_placed_in_the_users_file) {
    g_autoptr(GArray) all = g_array_new(false, false, sizeof(Diagnostic));
    diagnostics_read(all, LOG, &(Source){.copy_name = "a.c"});
    const char *summary = "";
    for (guint i = 0; i < all->len; i++) {
        const Diagnostic *each = &g_array_index(all, Diagnostic, i);
        summary = say("%s%c %d %d %s [%s]\n", summary, each->is_error ? 'E' : 'W', each->line,
                      each->related_line, each->header ? each->header : "-", each->option);
    }
    cr_expect_str_eq(summary, "E 2 0 b.h:7 []\n"
                              "W 5 4 - [maybe-uninitialized]\n"
                              "E 9 0 - [return-type]\n"
                              "E 11 0 - []\n"
                              "E 12 0 - []\n");
}
