#include "system/fork_server.h"

#include <errno.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "system/files.h"

enum { MAX_LAST_WORDS = 2000 };

Failure server_boot(ForkServer *server, Command command) {
    if (server->task.running) return NULL;
    server_drop(server);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return say("cannot make a socket: %s", g_strerror(errno));
    server->socket = ends[0];
    server->log = g_strdup(command.log);
    command.socket = ends[1];
    command.log = server->log;
    Failure failure = task_spawn(&server->task, &command);
    close(ends[1]);
    return failure;
}

static void collect_job(Task *task) {
    int number = 0;
    ssize_t size = recv(task->socket, &number, sizeof number, MSG_DONTWAIT);
    if (size < 0 && errno == EAGAIN) return;
    if (size != sizeof number || (!task->process && number <= 1)) {
        task_lose(task);
    } else if (task->process) {
        task_conclude(task, number);
    } else {
        task->process = number;
        task->server->limits = (Limits){0};
        task->started_us = g_get_monotonic_time();
        /* Holds even while the judge is suspended. */
        rlim_t backstop = (rlim_t)(2 * task->limits.cpu_s) + MOST_EXCUSED_S + 2;
        prlimit(number, RLIMIT_CPU, &(struct rlimit){backstop, backstop}, NULL);
    }
}

void server_send(ForkServer *server, const void *job, size_t size, Task *task, Limits limits,
                 const char *output) {
    server->has_had_job = true;
    send(server->socket, job, size, MSG_NOSIGNAL);
    *task = (Task){.socket = server->socket,
                   .collect = collect_job,
                   .server = &server->task,
                   .limits = limits,
                   .output = output};
    task_enlist(task);
}

const char *server_drop(ForkServer *server) {
    if (!server->socket) return "";
    task_stop(&server->task);
    close(server->socket);
    const char *last_words = printable_lines(read_part(server->log, 0, MAX_LAST_WORDS, NULL));
    g_free(server->log);
    *server = (ForkServer){0};
    return last_words;
}
