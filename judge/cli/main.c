#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "report/report.h"

#include "system/interrupt.h"

static int in_session(const Options *options, int (*command)(const Options *, Session *)) {
    Session session;
    Failure failure = session_init(&session, options->settings.verbose);
    int status = failure ? report_refusal(failure) : command(options, &session);
    session_release(&session);
    return status;
}

static int run_command(const Options *options) {
    switch (options->mode) {
    case MODE_HELP: fputs(USAGE, stdout); return EXIT_PASSED;
    case MODE_VERSION: puts("cjudge " CJUDGE_VERSION); return EXIT_PASSED;
    case MODE_LIST: return command_list(options);
    case MODE_START: return command_start(options);
    case MODE_BENCH: return command_bench(options);
    case MODE_RULES: return in_session(options, command_rules);
    case MODE_PRINT_INPUT: return in_session(options, command_print_input);
    case MODE_WATCH: return in_session(options, command_watch);
    case MODE_DEBUG: return in_session(options, command_debug);
    default: return options->is_batch ? command_batch(options) : in_session(options, command_judge);
    }
}

/* A closed standard descriptor would be reused for a socket or a log. */
static void open_standard_descriptors(void) {
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDWR);
}

int main(int argc, char **argv) {
    open_standard_descriptors();
    interrupt_init();
    tasks_init();
    Options options;
    Failure failure = options_parse(&options, argc, argv);
    int status =
        failure ? report_refusal(say("%s\nTry 'cjudge --help'.", failure)) : run_command(&options);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !interrupt_signal())
        status = report_refusal("cannot write to standard output");
    g_clear_pointer(&options.chosen, g_ptr_array_unref);
    phrases_release();
    interrupt_finish();
    return status;
}
