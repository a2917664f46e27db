#include "run/session.h"

#include <stdio.h>

#include <valgrind/valgrind.h>

#include "system/files.h"
#include "system/machine.h"

static const char *const VALGRIND[] = {
    "valgrind",
    "--command-line-only=yes", /* no .valgrindrc, no VALGRIND_OPTS */
    "--tool=memcheck",
    "--quiet",
    "--xml=yes",
    "--xml-file=memcheck-%p.xml",
    "--leak-check=full",
    "--show-leak-kinds=definite,indirect,possible", /* what a global points to is a cache */
    "--errors-for-leak-kinds=none",
    "--vgdb=no",
    "--read-inline-info=no",
    "--run-libc-freeres=no",
    "--run-cxx-freeres=no",
    "--num-callers=6",
    "--max-threads=64",
    "--vex-iropt-level=1",               /* most code runs only a few times, so translating it */
    "--vex-guest-chase=no",              /* fast beats translating it well */
    "--expensive-definedness-checks=no", /* they only excuse what optimisers do, and this is -O0 */
    "--sanity-level=0",                  /* Valgrind checking itself, not the solution */
#if __VALGRIND_MAJOR__ > 3 || __VALGRIND_MINOR__ >= 21
    "--show-realloc-size-zero=no", /* shrinking an empty result is fine on glibc */
#endif
};

Failure session_init(Session *session, bool verbose) {
    g_autoptr(GError) error = NULL;
    g_autofree char *directory = g_dir_make_tmp("cjudge-XXXXXX", &error);
    *session = (Session){.directory = directory ? g_canonicalize_filename(directory, NULL) : NULL,
                         .verbose = verbose};
    session->python.directory = session->directory;
    return directory ? machine_prepare(session->directory)
                     : say("cannot make a scratch folder: %s", printable(error->message));
}

void session_dismiss_runners(Session *session) {
    for (Lane lane = 0; lane < LANE_COUNT; lane++) task_kill(&session->runners[lane].task);
    task_kill(&session->python.server.task);
}

void session_release(Session *session) {
    session_dismiss_runners(session);
    for (Lane lane = 0; lane < LANE_COUNT; lane++) session_drop_runner(session, lane);
    server_drop(&session->python.server);
    tasks_kill_strays();
    if (session->directory) remove_tree(session->directory);
    g_clear_pointer(&session->directory, g_free);
}

const char *session_memcheck_path(const Session *session, pid_t job) {
    return say("%s/memcheck-%d.xml", session->directory, job);
}

const char *sanitizer_options(bool under_debugger, bool verbose) {
    /* A small quarantine keeps freed blocks from counting as used memory. A small fake stack keeps
     * deep recursion fast: each call searches all of it once it is full. */
    return say(
        "detect_leaks=0:quarantine_size_mb=64:malloc_context_size=10:color=never:print_legend=0:"
        "detect_stack_use_after_return=1:max_uar_stack_size_log=16:"
        "handle_abort=%d:abort_on_error=%d:symbolize=%d",
        !under_debugger, under_debugger, verbose || under_debugger);
}

static void add_runner_command(GPtrArray *arguments, Lane lane) {
    if (lane != LANE_SANITIZED) {
        for (size_t i = 0; i < G_N_ELEMENTS(VALGRIND); i++)
            g_ptr_array_add(arguments, (char *)VALGRIND[i]);
        g_ptr_array_add(arguments, (char *)say("--main-stacksize=%d", STACK_BYTES));
        g_ptr_array_add(arguments, (char *)say("--max-stackframe=%d", STACK_BYTES));
    }
    if (lane == LANE_ORIGINS) g_ptr_array_add(arguments, "--track-origins=yes");
    g_ptr_array_add(arguments, (char *)home_path(lane == LANE_SANITIZED ? "build/runner-asan"
                                                                        : "build/runner-valgrind"));
    g_ptr_array_add(arguments, NULL);
}

Failure session_boot(Session *session, Lane lane) {
    if (session->runners[lane].task.running) return NULL;
    session_drop_runner(session, lane);

    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    add_runner_command(arguments, lane);
    const char *environment[] = {path_setting(),
                                 say("TMPDIR=%s", session->directory),
                                 "LC_ALL=C",
                                 say("ASAN_OPTIONS=%s", sanitizer_options(false, session->verbose)),
                                 say("UBSAN_OPTIONS=color=never:symbolize=%d:print_stacktrace=%d",
                                     session->verbose, session->verbose),
                                 NULL};
    Failure failure = server_boot(
        &session->runners[lane], (Command){.arguments = (const char **)arguments->pdata,
                                           .environment = environment,
                                           .directory = session->directory,
                                           .log = say("%s/runner-%d.log", session->directory, lane),
                                           .stack_bytes = STACK_BYTES});
    return failure && lane != LANE_SANITIZED
               ? say("%s. Install Valgrind, or skip its checks with --no-valgrind", failure)
               : failure;
}

bool session_is_short_of_cores(const Session *session) {
    const ForkServer *valgrind = &session->runners[LANE_VALGRIND];
    return valgrind->task.running && !valgrind->has_had_job && g_get_num_processors() <= 2;
}

const char *session_drop_runner(Session *session, Lane lane) {
    pid_t process = session->runners[lane].task.process;
    const char *last_words = server_drop(&session->runners[lane]);
    if (process) remove(session_memcheck_path(session, process));
    return last_words;
}
