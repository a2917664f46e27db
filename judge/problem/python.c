#include "problem/python.h"

#include <string.h>
#include <sys/wait.h>

#include "system/files.h"

enum { MAX_ERROR_WIDTH = 400, MAX_PRINTS = 64 << 20 };
#define MAX_MEMORY (2LL << 30)

static Failure python_boot(Python *python) {
    const char *arguments[] = {"python3", "-Es", home_path("tools/ask_reference.py"), NULL};
    return server_boot(&python->server, (Command){.arguments = arguments,
                                                  .directory = python->directory,
                                                  .log = say("%s/python.log", python->directory),
                                                  .stack_bytes = STACK_BYTES});
}

static Failure why_no_reply(Python *python, const Task *task) {
    switch (task->ending) {
    case ENDED_OVER_CPU:
    case ENDED_OVER_WALL: return say("it did not finish in %.0f s", task->limits.cpu_s);
    case ENDED_OVER_MEMORY: return say("it needed more than %s", size_text(task->limits.memory));
    case ENDED_OVER_OUTPUT: return say("it printed more than %s", size_text(task->limits.output));
    case ENDED_SERVER_LOST: return say("Python did not start: %s", server_drop(&python->server));
    default: break;
    }
    if (WIFSIGNALED(task->status))
        return say("Python died of signal %d (%s); a recursion without end can do that",
                   WTERMSIG(task->status), g_strsignal(WTERMSIG(task->status)));
    return say("Python ended with status %d and no reply", WEXITSTATUS(task->status));
}

static Failure await_reply(Python *python, const char *folder, double seconds, json_t **reply) {
    Task task;
    Limits limits = {
        .cpu_s = seconds, .wall_s = 2 * seconds, .memory = MAX_MEMORY, .output = MAX_PRINTS};
    server_send(&python->server, folder, strlen(folder), &task, limits, say("%s/prints", folder));
    task_wait(&task);
    if (!task_succeeded(&task)) return why_no_reply(python, &task);
    size_t size = 0;
    g_autofree char *text = NULL;
    json_error_t error;
    g_file_get_contents(say("%s/reply.json", folder), &text, &size, NULL);
    *reply = json_loadb(text ? text : "", size, 0, &error);
    if (!*reply) return say("its reply cannot be read: %s", printable(error.text));
    const char *named = member_text(*reply, "error");
    return named ? shortened(printable(named), MAX_ERROR_WIDTH) : NULL;
}

Failure python_ask(Python *python, const json_t *request, double seconds, json_t **reply) {
    const char *folder = fresh_path(python->directory);
    g_autofree char *text = json_dumps(request, JSON_COMPACT);
    Failure failure = python_boot(python);
    if (!failure) failure = make_folder(folder);
    if (!failure) failure = write_file(say("%s/request.json", folder), text, strlen(text), false);
    if (!failure) failure = await_reply(python, folder, seconds, reply);
    remove_tree(folder);
    return failure;
}
