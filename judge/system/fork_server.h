/* A process that boots once and forks for each job: a runner, or Python. It reads a job as one
 * message on its standard input, and answers there with two ints: the job's process id, and later
 * its wait status. */
#ifndef CJUDGE_SYSTEM_FORK_SERVER_H
#define CJUDGE_SYSTEM_FORK_SERVER_H

#include "system/task.h"

typedef struct {
    Task task;
    int socket;
    char *log;
    bool has_had_job;
} ForkServer;

/* Starts the server unless it is up. It boots in the background, and must not move. */
Failure server_boot(ForkServer *server, Command command);
/* Sends a job, which `task` then follows. If the server has died, the wait finds out. */
void server_send(ForkServer *server, const void *job, size_t size, Task *task, Limits limits,
                 const char *output);
/* Ends the server, and returns what it printed, as printable lines. */
const char *server_drop(ForkServer *server);

#endif
