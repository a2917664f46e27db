#include "problem/reference.h"

#include <string.h>

#include "system/files.h"
#include "system/progress.h"
#include "system/task.h"

enum { PATIENCE_S = 4, VALUES_PER_EXTRA_SECOND = 100 * 1000 };

static json_t *shape_json(Shape shape) {
    const char *nodes = shape.element == ELEMENT_LIST   ? "list"
                        : shape.element == ELEMENT_TREE ? "tree"
                                                        : NULL;
    return json_pack("{ss? si}", "nodes", nodes, "depth", shape.depth);
}

static json_t *request_new(const Reference *reference, const char *action, json_t *cases) {
    static const char *const FORMS[] = {"returned", "in-place", "prefix"};
    const Signature *signature = reference->signature;
    json_t *arguments = json_array();
    for (int i = 0; i < signature->argument_count; i++)
        json_array_append_new(arguments, shape_json(signature->arguments[i]));
    return json_pack("{ss ss so so ss si sO}", "action", action, "function",
                     reference->function->name, "arguments", arguments, "answer",
                     shape_json(signature_answer(signature)), "form", FORMS[signature->form],
                     "answer_argument", signature->answer_argument, "cases", cases);
}

static Failure why_no_reply(const Task *task, const char *log) {
    if (task->ending == ENDED_OVER_CPU || task->ending == ENDED_OVER_WALL)
        return say("it did not finish in %.0f s", task->limits.cpu_s);
    if (task->ending == ENDED_OVER_MEMORY)
        return say("it needed more than %s", size_text(task->limits.memory));
    return say("Python ended without a reply: %s",
               printable(read_part(log, MAX(file_size(log) - 300, 0), 300, NULL)));
}

static Failure ask(const Reference *reference, const char *action, json_t *cases, int64_t size,
                   json_t **reply) {
    const char *request_path = say("%s/request.json", reference->directory);
    const char *reply_path = say("%s/reply.json", reference->directory),
               *log = say("%s/python.log", reference->directory);
    g_autoptr(json_t) request = request_new(reference, action, cases);
    g_autofree char *text = json_dumps(request, JSON_COMPACT);
    remove(reply_path);
    Failure failure = write_file(request_path, text, strlen(text), false);
    if (failure) return failure;

    double seconds = PATIENCE_S + (double)size / VALUES_PER_EXTRA_SECOND;
    const char *arguments[] = {"python3",
                               "-BEs",
                               home_path("tools/ask_reference.py"),
                               phrase_take(g_canonicalize_filename(reference->path, NULL)),
                               request_path,
                               reply_path,
                               NULL};
    Task task;
    progress_stage("Asking the Python reference");
    failure = task_spawn(&task, &(Command){.arguments = arguments,
                                           .directory = reference->directory,
                                           .log = log,
                                           .limits = {seconds, 2 * seconds, 2LL << 30, 64 << 20}});
    if (failure) return failure;
    task_wait(&task);
    *reply = task_succeeded(&task) ? json_load_file(reply_path, 0, NULL) : NULL;
    const char *error = *reply ? member_text(*reply, "error") : why_no_reply(&task, log);
    if (!error) return NULL;
    return say("the reference %s cannot %s: %s", printable(name_of(reference->path)),
               g_str_equal(action, "solve") ? "give the expected answer" : "check the answer",
               shortened(printable(error), 400));
}

Failure reference_answer(const Reference *reference, GArray *cases) {
    g_autoptr(json_t) questions = json_array(), reply = NULL;
    int64_t size = 0;
    for (int i = 0; i < (int)cases->len; i++) {
        const Case *example = case_at(cases, i);
        if (example->expected) continue;
        size += value_count(example->input);
        json_array_append_new(questions, json_pack("{sO ss}", "input", example->input, "place",
                                                   case_place(example, example->input_line)));
    }
    if (json_array_size(questions) == 0) return NULL;
    Failure failure = ask(reference, "solve", questions, size, &reply);
    size_t next = 0;
    for (int i = 0; !failure && i < (int)cases->len; i++) {
        Case *example = case_at(cases, i);
        if (example->expected) continue;
        json_t *answer = json_array_get(json_object_get(reply, "answers"), next++);
        const char *misfit =
            answer ? value_misfit(answer, signature_answer(reference->signature)) : "there is none";
        if (misfit)
            return say("%s: the answer from %s does not fit what %s gives: %s",
                       case_place(example, example->input_line),
                       printable(name_of(reference->path)), reference->function->name, misfit);
        example->expected = json_incref(answer);
        example->is_prefix = reference->signature->form == ANSWER_PREFIX;
    }
    return failure;
}

Failure reference_review(const Reference *reference, const GArray *doubts, Review *review) {
    g_autoptr(json_t) questions = json_array(), reply = NULL;
    int64_t size = 0;
    for (guint i = 0; i < doubts->len; i++) {
        const Doubt *doubt = &g_array_index(doubts, Doubt, i);
        const Case *example = doubt->example;
        size += value_count(example->input) + value_count(doubt->answer);
        json_array_append_new(questions,
                              json_pack("{sO sO sO ss}", "input", example->input, "answer",
                                        doubt->answer, "expected", example->expected, "place",
                                        case_place(example, example->input_line)));
    }
    Failure failure = ask(reference, "review", questions, size, &reply);
    *review = (Review){json_is_true(json_object_get(reply, "has_check")),
                       (guint)json_integer_value(json_object_get(reply, "accepted")),
                       {member_text(reply, "summary"), member_text(reply, "message"),
                        member_text(reply, "fix"), member_text(reply, "picture")}};
    return failure;
}
