#include "run/session.h"

#include <stdio.h>
#include <unistd.h>

#include "system/files.h"
#include "system/machine.h"
#include "system/scratch.h"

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

};

/* Where addresses are very random and must stay so, an older ASan may print one line for ever. */
static const Limits SANITIZED_BOOT = {.cpu_s = 20, .output = 64 << 10};

Failure session_init(Session *session, bool verbose) {
    *session = (Session){.verbose = verbose};
    Failure failure = scratch_create(&session->scratch);
    session->python.directory = session->scratch.path;
    return failure ? failure : machine_prepare(session->scratch.path);
}

Failure session_recover(Session *session) {
    if (scratch_is_intact(&session->scratch)) return NULL;
    session_release(session);
    return session_init(session, session->verbose);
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
    scratch_remove(&session->scratch);
}

const char *session_memcheck_path(const Session *session, pid_t job) {
    return say("%s/memcheck-%d.xml", session->scratch.path, job);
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

static GPtrArray *runner_environment(const Session *session, Lane lane) {
    GPtrArray *settings = g_ptr_array_new();
    const char *own[] = {
        path_setting(), say("TMPDIR=%s", session->scratch.path), "LC_ALL=C",
        say("ASAN_OPTIONS=%s", sanitizer_options(false, session->verbose)),
        say("UBSAN_OPTIONS=color=never:symbolize=%1$d:print_stacktrace=%1$d", session->verbose)};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++) g_ptr_array_add(settings, (char *)own[i]);
    /* On Arch, Valgrind cannot start without the symbols that debuginfod fetches and caches. */
    for (char **setting = environ; lane != LANE_SANITIZED && *setting; setting++)
        if (matches("^(DEBUGINFOD_\\w+|HOME|XDG_CACHE_HOME)=", *setting))
            g_ptr_array_add(settings, *setting);
    g_ptr_array_add(settings, NULL);
    return settings;
}

Failure session_boot(Session *session, Lane lane) {
    if (session->runners[lane].task.running) return NULL;
    session_drop_runner(session, lane);

    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    add_runner_command(arguments, lane);
    g_autoptr(GPtrArray) environment = runner_environment(session, lane);
    Failure failure =
        server_boot(&session->runners[lane],
                    (Command){.arguments = (const char **)arguments->pdata,
                              .environment = (const char **)environment->pdata,
                              .limits = lane == LANE_SANITIZED ? SANITIZED_BOOT : (Limits){0},
                              .directory = session->scratch.path,
                              .log = say("%s/runner-%d.log", session->scratch.path, lane),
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
