#include "system/task.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/files.h"
#include "system/interrupt.h"
#include "system/progress.h"
#include "system/usage.h"

#define LAST_WORDS_S 0.5
#define REAPING_PATIENCE_S 5.0

enum {
    MAX_TASKS = 16,
    TICK_US = 10 * 1000,
    BOOT_PATIENCE_S = 120,
    MAX_FILE_BYTES = 1 << 30,
    MAX_DESCRIPTORS = 4096, /* Valgrind dies of the huge limit that some containers set */
};

static Task *running[MAX_TASKS];

static void wake_up(int number) {
    (void)number;
}

void tasks_init(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
    /* Blocked except in ppoll, so that no exit slips in just before the wait. */
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
}

const char *path_setting(void) {
    return say("PATH=%s", g_getenv("PATH") ? g_getenv("PATH") : "/usr/bin:/bin");
}

void task_enlist(Task *task) {
    task->running = true;
    task->started_us = g_get_monotonic_time();
    int free_place = 0;
    while (running[free_place]) g_assert(++free_place < MAX_TASKS);
    running[free_place] = task;
}

void task_conclude(Task *task, int status) {
    if (task->process) kill(-task->process, SIGKILL);
    task->status = status;
    task->running = false;
    for (int i = 0; i < MAX_TASKS; i++)
        if (running[i] == task) running[i] = NULL;
}

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = MIN(wanted, limit.rlim_max);
    setrlimit(resource, &limit);
}

static void reset_signals(void *unused) {
    (void)unused;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static void prepare_child(void *data) {
    const Command *command = data;
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    reset_signals(NULL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, MAX_FILE_BYTES);
    set_limit(RLIMIT_NOFILE, MAX_DESCRIPTORS);
    if (!command->stack_bytes) return;
    set_limit(RLIMIT_STACK, command->stack_bytes);
    /* Older ASan runtimes crash at random where the kernel randomises many address bits. */
    personality(ADDR_NO_RANDOMIZE);
}

static Failure cannot_start(const char *program, const GError *error) {
    if (g_error_matches(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        return say("%s is not installed, or not on PATH", printable(program));
    return say("cannot start %s: %s", printable(program), printable(error->message));
}

static void collect_child(Task *task) {
    int status = 0;
    if (waitpid(task->process, &status, WNOHANG) != 0) task_conclude(task, status);
}

Failure task_spawn(Task *task, const Command *command) {
    *task = (Task){.collect = collect_child, .limits = command->limits, .output = command->log};
    int log = open(command->log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (log < 0) return say("cannot create %s: %s", printable(command->log), g_strerror(errno));
    g_autoptr(GError) error = NULL;
    bool started = g_spawn_async_with_fds(
        command->directory, (char **)command->arguments, (char **)command->environment,
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, prepare_child, (void *)command,
        &task->process, command->socket ? command->socket : -1, log, log, &error);
    close(log);
    if (!started) return cannot_start(command->arguments[0], error);
    task_enlist(task);
    return NULL;
}

void task_lose(Task *task) {
    task->ending = ENDED_SERVER_LOST;
    task_conclude(task, 0);
}

double task_age_s(const Task *task) {
    double elapsed_s = (double)(g_get_monotonic_time() - task->started_us) / G_USEC_PER_SEC;
    /* Its own processes may be what it waits behind. */
    return task->process ? MAX(elapsed_s - task->queued_s, task->cpu_s) : 0;
}

static Ending limit_reached(const Task *task, Usage usage) {
    Limits limits = task->limits;
    if (limits.output && file_size(task->output) > limits.output) return ENDED_OVER_OUTPUT;
    if (limits.memory && usage.resident > limits.memory) return ENDED_OVER_MEMORY;
    if (usage.cpu_s - task->excused_s > limits.cpu_s) return ENDED_OVER_CPU;
    bool is_late = limits.wall_s && task_age_s(task) - task->excused_s > limits.wall_s;
    return is_late ? ENDED_OVER_WALL : ENDED_BY_ITSELF;
}

static void enforce_limits(Task *task, gint64 now) {
    if (!task->process) {
        if (now - task->started_us > (gint64)BOOT_PATIENCE_S * G_USEC_PER_SEC) task_lose(task);
        return;
    }
    if (!task->limits.cpu_s) return;
    Usage usage = usage_of(task->process);
    task->queued_s = MAX(task->queued_s, usage.queued_s);
    task->cpu_s = MAX(task->cpu_s, usage.cpu_s);
    double age_s = task_age_s(task);
    if (task->ending == ENDED_BY_ITSELF) {
        task->ending = limit_reached(task, usage);
        if (task->ending == ENDED_BY_ITSELF) return;
        /* A job answers SIGXCPU by saying where it was and flushing its prints. */
        kill(task->process, task->socket ? SIGXCPU : SIGKILL);
        task->kill_at_s = age_s + LAST_WORDS_S;
    } else if (age_s > task->kill_at_s + REAPING_PATIENCE_S && task->socket) {
        task_lose(task);
    } else if (age_s > task->kill_at_s) {
        task_kill(task);
    }
}

static void watch_all(const Task *awaited) {
    static gint64 next_tick;
    struct pollfd sockets[MAX_TASKS];
    nfds_t count = 0;
    gint64 now = g_get_monotonic_time();
    bool is_tick = now >= next_tick;
    if (is_tick) next_tick = now + TICK_US;
    for (int i = 0; i < MAX_TASKS; i++) {
        if (running[i]) running[i]->collect(running[i]);
        if (running[i] && is_tick) enforce_limits(running[i], now);
        if (running[i] && running[i]->socket)
            sockets[count++] = (struct pollfd){.fd = running[i]->socket, .events = POLLIN};
    }
    if (!awaited->running) return;
    progress_tick();
    sigset_t none;
    sigemptyset(&none);
    ppoll(sockets, count, &(struct timespec){.tv_nsec = (next_tick - now) * 1000}, &none);
}

bool task_wait_for(Task *task, double seconds) {
    gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    while (task->running && g_get_monotonic_time() < deadline) {
        if (interrupt_pending()) task_stop(task);
        else watch_all(task);
    }
    return !task->running;
}

void task_wait(Task *task) {
    while (!task_wait_for(task, 1)) continue;
}

void task_kill(const Task *task) {
    if (!task->running || !task->process) return;
    kill(task->process, SIGKILL); /* it may have left its group */
    kill(-task->process, SIGKILL);
}

void task_stop(Task *task) {
    if (task->running) task->collect(task);
    if (!task->running) return;
    if (!task->process) {
        task_lose(task);
        return;
    }
    if (task->ending == ENDED_BY_ITSELF) task->ending = ENDED_STOPPED;
    task->kill_at_s = task_age_s(task);
    task_kill(task);
    while (task->running) watch_all(task);
}

bool task_succeeded(const Task *task) {
    return !task->running && task->process && task->ending == ENDED_BY_ITSELF && task->status == 0;
}

Failure run_in_foreground(const char *const *arguments, int *status) {
    g_autoptr(GError) error = NULL;
    pid_t child = 0;
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_DO_NOT_REAP_CHILD;
    if (!g_spawn_async(NULL, (char **)arguments, NULL, flags, reset_signals, NULL, &child, &error))
        return cannot_start(arguments[0], error);
    int wait_status = 0;
    while (waitpid(child, &wait_status, WNOHANG) == 0) {
        interrupt_forget(); /* the terminal sent it to the child too */
        if (interrupt_signal()) kill(child, SIGTERM);
        poll(NULL, 0, 20);
    }
    *status = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
    return NULL;
}

static bool is_stray(pid_t child) {
    for (int i = 0; i < MAX_TASKS; i++)
        if (running[i] && running[i]->process == child) return false;
    /* A shell can hand us children of its own. Nothing we start stays in our session. */
    return getsid(child) != getsid(0);
}

void tasks_kill_strays(void) {
    for (bool found = true; found;) {
        found = false;
        g_autoptr(GArray) children = children_of(getpid());
        for (guint i = 0; i < children->len; i++) {
            pid_t child = g_array_index(children, pid_t, i);
            if (is_stray(child) && kill(child, SIGKILL) == 0)
                found |= waitpid(child, NULL, 0) == child;
        }
    }
}
