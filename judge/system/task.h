/* Processes under limits. The judge has one thread: while it waits for one task, it watches them
 * all. A task is a child of ours or a job that a server forked, and leads its own process group,
 * which dies with it.
 *
 * A started Task must not move, and must get task_stop unless a wait has seen it end. */
#ifndef CJUDGE_SYSTEM_TASK_H
#define CJUDGE_SYSTEM_TASK_H

#include <sys/types.h>

#include "system/text.h"

#define MOST_EXCUSED_S 10

/* 0 is no limit. */
typedef struct {
    double cpu_s, wall_s;
    int64_t memory, output;
} Limits;

typedef enum {
    ENDED_BY_ITSELF,
    ENDED_OVER_CPU,
    ENDED_OVER_WALL,
    ENDED_OVER_MEMORY,
    ENDED_OVER_OUTPUT,
    ENDED_STOPPED,
    ENDED_SERVER_LOST,
} Ending;

typedef struct {
    const char *const *arguments;
    const char *const *environment; /* NULL passes ours on */
    const char *directory;
    const char *log;    /* gets standard output and error */
    int socket;         /* becomes standard input if above 0 */
    size_t stack_bytes; /* for a process that runs solutions, or 0 */
    Limits limits;      /* a server's hold until it answers for the first time */
} Command;

typedef struct Task {
    bool running;
    void (*collect)(struct Task *task); /* looks for news of it, without waiting */
    pid_t process;                      /* 0 until a server has told us */
    int socket;                         /* 0 for a child of ours */
    struct Task *server;                /* that runs it, or NULL */
    Limits limits;
    const char *output;
    gint64 started_us;
    double cpu_s, queued_s, kill_at_s;
    double excused_s; /* time that does not count towards its limits */
    Ending ending;
    int status;
} Task;

void tasks_init(void);
/* "PATH=...", for the environment of a tool that gets nothing else from the user's. */
const char *path_setting(void);
Failure task_spawn(Task *task, const Command *command);

/* For a task that a server runs: it has been sent, it has ended, or its server is gone. */
void task_enlist(Task *task);
void task_conclude(Task *task, int status);
void task_lose(Task *task);

void task_wait(Task *task);
/* Returns whether the task has ended. */
bool task_wait_for(Task *task, double seconds);
/* Does not wait. */
void task_kill(const Task *task);
/* A job whose server is still booting ends as ENDED_SERVER_LOST. */
void task_stop(Task *task);
bool task_succeeded(const Task *task);
/* Leaves out the wait for a free core: a busy machine must change no report. */
double task_age_s(const Task *task);

/* Runs a program on the user's terminal, and gives its exit status. */
Failure run_in_foreground(const char *const *arguments, int *status);
/* Kills what solutions left behind outside their process groups. */
void tasks_kill_strays(void);

#endif
