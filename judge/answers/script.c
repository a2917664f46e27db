#include "answers/script.h"

#include <stdio.h>

#include "system/cache.h"
#include "system/files.h"
#include "system/progress.h"

enum { PATIENCE_S = 6, STEPS_PER_EXTRA_SECOND = 500 * 1000, BYTES_PER_EXTRA_SECOND = 400 * 1000 };
enum { MAX_ERROR_WIDTH = 300 };

/* Sets the digest, from the files that an inspection names. */
static void take_imports(Script *script, const json_t *inspection, GPtrArray *files) {
    const json_t *imports = json_object_get(inspection, "imports");
    guint first = files->len;
    g_ptr_array_add(files, (char *)script->path);
    for (size_t i = 0; i < json_array_size(imports); i++) {
        char *path = g_uri_unescape_string(json_string_value(json_array_get(imports, i)), NULL);
        g_ptr_array_add(files, (char *)phrase_take(path));
    }
    script->digest = files_digest((const char *const *)files->pdata + first, files->len - first);
}

Failure script_inspect(Script *script, GPtrArray *files) {
    g_autoptr(json_t) request = python_request("inspect", script->path, script->interface);
    const char *key = cache_key(say("%s%s", python_digest(), phrase_take(json_dumps(request, 0))));
    g_autoptr(GVariant) cached = cache_find(key, G_VARIANT_TYPE_STRING);
    g_auto(Message) reply = {cached ? json_loads(g_variant_get_string(cached, NULL), 0, NULL)
                                    : NULL};
    take_imports(script, reply.fields, files);

    if (g_strcmp0(member_text(reply.fields, "digest"), script->digest) != 0) {
        message_release(&reply);
        Failure failure = python_ask(script->python, request, PATIENCE_S, &reply);
        take_imports(script, reply.fields, files);
        if (failure) return failure;
        json_object_set_new(reply.fields, "digest", json_string(script->digest));
        g_autoptr(GVariant) fresh =
            g_variant_ref_sink(g_variant_new_take_string(json_dumps(reply.fields, 0)));
        cache_store(key, fresh);
    }
    script->can_solve = json_is_true(json_object_get(reply.fields, "can_solve"));
    script->has_check = json_is_true(json_object_get(reply.fields, "has_check"));
    script->has_explain = json_is_true(json_object_get(reply.fields, "has_explain"));
    script->has_inputs = json_is_true(json_object_get(reply.fields, "has_inputs"));
    return NULL;
}

/* tools/reference/actions.py writes the line. */
static Reply reply_in(GBytes *line) {
    size_t size = 0;
    const char *text = g_bytes_get_data(line, &size);
    if (*text == '?' || *text == '~')
        return (Reply){*text == '?' ? OUTCOME_TOO_SLOW : OUTCOME_UNTRIED};
    if (*text == '!' || *text == '#')
        return (Reply){*text == '!' ? OUTCOME_FAILED : OUTCOME_FORBIDDEN,
                       .error = shortened(printable_bytes(text + 1, size - 1), MAX_ERROR_WIDTH)};
    json_t *answer = json_loadb(text, size, JSON_DECODE_ANY, NULL);
    return answer ? (Reply){OUTCOME_ANSWERED, answer}
                  : (Reply){OUTCOME_FORBIDDEN, .error = "its answer fits no C type"};
}

static Failure ask(const Script *script, const char *action, const GString *questions, Steps steps,
                   Replies *replies) {
    const char *path = fresh_path(script->python->directory);
    g_autoptr(json_t) request = python_request(action, script->path, script->interface);
    json_object_update_new(request,
                           json_pack("{ss s[II]}", "questions", say("../%s", name_of(path)),
                                     "steps", (json_int_t)steps.each, (json_int_t)steps.total));
    double seconds = PATIENCE_S + (double)steps.total / STEPS_PER_EXTRA_SECOND +
                     (double)questions->len / BYTES_PER_EXTRA_SECOND;
    progress_stage("Asking the Python reference");
    g_auto(Message) reply = {0};
    Failure failure = write_file(path, questions->str, questions->len, false);
    if (!failure) failure = python_ask(script->python, request, seconds, &reply);
    remove(path);
    if (failure) return failure;
    for (int i = 0; i < MIN(replies->count, (int)reply.lines->len); i++)
        replies->to[i] = reply_in(reply.lines->pdata[i]);
    replies->was_hurried = json_is_true(json_object_get(reply.fields, "was_hurried"));
    return NULL;
}

static void append_json(GString *text, const json_t *value) {
    g_autofree char *written = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    g_string_append(text, written);
}

static void append_input(GString *text, const Case *each) {
    GBytes *known = each->bytes[BYTES_INPUT_TEXT];
    if (known)
        g_string_append_len(text, g_bytes_get_data(known, NULL), (gssize)g_bytes_get_size(known));
    else append_json(text, case_input(each));
}

Failure script_solve(const Script *script, const CaseSet *cases, Steps steps, Replies *replies) {
    g_autoptr(GString) questions = g_string_new(NULL);
    for (int i = 0; i < case_set_size(cases); i++) {
        append_input(questions, case_at(cases, i));
        g_string_append_c(questions, '\n');
    }
    return ask(script, "solve", questions, steps, replies);
}

Failure script_check(const Script *script, const GArray *doubts, Steps steps, Replies *replies) {
    g_autoptr(GString) questions = g_string_new(NULL);
    for (guint i = 0; i < doubts->len; i++) {
        const Doubt *doubt = &g_array_index(doubts, Doubt, i);
        g_string_append_c(questions, '[');
        append_input(questions, doubt->on);
        g_string_append_c(questions, ',');
        append_json(questions, doubt->answer);
        g_string_append(questions, "]\n");
    }
    replies_init(replies, (int)doubts->len);
    return ask(script, "check", questions, steps, replies);
}

Explanation script_explain(const Script *script, const Case *on, const json_t *answer) {
    if (!script->has_explain || !case_expected(on)) return (Explanation){0};
    g_autoptr(json_t) request = python_request("explain", script->path, script->interface);
    json_object_update_new(request, json_pack("{sO sO sO}", "input", case_input(on), "answer",
                                              answer, "expected", case_expected(on)));
    g_auto(Message) reply = {0};
    python_ask(script->python, request, PATIENCE_S, &reply);
    return (Explanation){member_text(reply.fields, "summary"), member_text(reply.fields, "message"),
                         member_text(reply.fields, "fix"), member_text(reply.fields, "picture")};
}
