#include "answers/python.h"

#include <glob.h>
#include <string.h>
#include <sys/wait.h>

#include "system/cache.h"
#include "system/files.h"
#include "value/kinds.h"

enum { MAX_ERROR_WIDTH = 400, MAX_PRINTS = 64 << 20 };
#define MAX_MEMORY (2LL << 30)

static json_t *shape_json(Shape shape) {
    return json_pack("[si]", kind_of(shape.element)->name, shape.depth);
}

static json_t *method_json(const Method *method) {
    static const char *const ANSWER_FORMS[] = {
        [ANSWER_RETURNED] = "returned", [ANSWER_IN_PLACE] = "in-place", [ANSWER_PREFIX] = "prefix"};
    const Signature *signature = &method->signature;
    json_t *parameters = json_array();
    for (int i = 0; i < signature->argument_count; i++)
        json_array_append_new(parameters, json_pack("[so]", method->value_names[i],
                                                    shape_json(signature->arguments[i])));
    return json_pack("{ss so so ss si}", "name", method->name, "parameters", parameters, "answer",
                     shape_json(signature_answer(signature)), "answer_form",
                     ANSWER_FORMS[signature->form], "answer_argument", signature->answer_argument);
}

static json_t *interface_json(const Interface *interface) {
    json_t *methods = json_array();
    for (int i = 0; i < interface->method_count; i++)
        if (interface->methods[i].name)
            json_array_append_new(methods, method_json(&interface->methods[i]));
    return json_pack("{so ss? sb}", "methods", methods, "form",
                     interface->form ? interface->form->driver : NULL, "is_class",
                     interface_is_class(interface));
}

json_t *python_request(const char *action, const char *script, const Interface *interface) {
    /* A path may be any bytes, which a URI can hold and JSON cannot. */
    g_autofree char *path = script ? g_canonicalize_filename(script, NULL) : NULL;
    g_autofree char *uri = path ? g_uri_escape_string(path, "/", false) : NULL;
    return json_pack("{ss ss? so}", "action", action, "reference", uri, "interface",
                     interface_json(interface));
}

void message_release(Message *message) {
    g_clear_pointer(&message->fields, json_decref);
    g_clear_pointer(&message->lines, g_ptr_array_unref);
}

static Failure python_boot(Python *python) {
    const char *arguments[] = {"python3", "-Es", "-Xint_max_str_digits=0",
                               home_path("tools/ask_reference.py"), NULL};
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

static void read_lines(const char *path, GPtrArray *lines) {
    size_t size = 0;
    char *text = NULL;
    if (!g_file_get_contents(path, &text, &size, NULL)) return;
    g_autoptr(GBytes) all = g_bytes_new_take(text, size);
    for (const char *at = text, *end = NULL; (end = strchr(at, '\n')); at = end + 1)
        g_ptr_array_add(lines, g_bytes_new_from_bytes(all, at - text, end - at));
}

static Failure await_reply(Python *python, const char *folder, double seconds, Message *reply) {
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
    reply->fields = json_loadb(text ? text : "", size, 0, &error);
    if (!reply->fields) return say("its reply cannot be read: %s", printable(error.text));
    read_lines(say("%s/lines", folder), reply->lines);
    const char *named = member_text(reply->fields, "error");
    return named ? shortened(printable(named), MAX_ERROR_WIDTH) : NULL;
}

Failure python_ask(Python *python, const json_t *request, double seconds, Message *reply) {
    *reply = (Message){.lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    const char *folder = fresh_path(python->directory);
    g_autofree char *text = json_dumps(request, JSON_COMPACT);
    Failure failure = python_boot(python);
    if (!failure) failure = make_folder(folder);
    if (!failure) failure = write_file(say("%s/request.json", folder), text, strlen(text), false);
    if (!failure) failure = await_reply(python, folder, seconds, reply);
    remove_tree(folder);
    return failure;
}

const char *python_digest(void) {
    glob_t code = {0};
    const char *folder = phrase_take(g_regex_replace(
        compiled("[][*?{}\\\\]"), home_path("tools/reference"), -1, 0, "\\\\\\0", 0, NULL));
    glob(say("%s/{,*/}*.py", folder), GLOB_BRACE, NULL, &code);
    const char *digest = files_digest((const char *const *)code.gl_pathv, code.gl_pathc);
    globfree(&code);
    return digest;
}
