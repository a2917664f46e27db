/* Hands over to the N-Queens benchmark. */
#include "cli/commands.h"
#include "report/report.h"
#include "system/files.h"

int command_bench(const Options *options) {
    const char *own = options->files[0];
    g_autoptr(GString) text = g_string_new(NULL);
    Failure failure = own ? read_user_file(own, MAX_SOURCE_BYTES, text) : NULL;
    if (own && !failure && !mentions(text->str, "solveNQueens"))
        failure = say("--bench is for N-Queens, and %s has no solveNQueens", printable(own));
    const char *arguments[] = {"python3", "-BEs", home_path("tools/bench/queens.py"),
                               "--",      own,    NULL};
    int status = 0;
    if (!failure) failure = run_in_foreground(arguments, &status);
    return failure ? report_refusal(failure) : status;
}
