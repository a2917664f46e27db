#include "problem/reference.h"

#include <string.h>

#include "problem/binding.h"
#include "system/files.h"
#include "system/progress.h"
#include "value/kinds.h"

enum { PATIENCE_S = 4, VALUES_PER_EXTRA_SECOND = 100 * 1000 };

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

json_t *reference_request(const Reference *reference, const char *action) {
    /* A path may be any bytes, which a URI can hold and JSON cannot. */
    g_autofree char *path = reference->path ? g_canonicalize_filename(reference->path, NULL) : NULL;
    g_autofree char *uri = path ? g_uri_escape_string(path, "/", false) : NULL;
    return json_pack("{ss ss? so}", "action", action, "reference", uri, "interface",
                     interface_json(reference->interface));
}

static Failure ask(const Reference *reference, const char *action, json_t *cases, int64_t size,
                   json_t **reply) {
    g_autoptr(json_t) request = reference_request(reference, action);
    json_object_set(request, "cases", cases);
    progress_stage("Asking the Python reference");
    Failure failure = python_ask(reference->python, request,
                                 PATIENCE_S + (double)size / VALUES_PER_EXTRA_SECOND, reply);
    if (!failure) return NULL;
    return say("the reference %s cannot %s: %s", printable(name_of(reference->path)),
               g_str_equal(action, "solve") ? "give the expected answer" : "check the answer",
               failure);
}

static Failure take_answer(const Reference *reference, Example *example, json_t *answer,
                           bool has_check) {
    const Interface *interface = reference->interface;
    const char *place = example_place(example, example->input_line),
               *name = printable(name_of(reference->path));
    const char *misfit = answer_misfit(interface, example->input, answer);
    if (misfit)
        return say("%s: the answer from %s does not fit what %s gives: %s", place, name,
                   interface_entry(interface)->name, misfit);
    if (!example->expected) {
        example->expected = json_incref(answer);
        example->is_from_reference = true;
        example->is_prefix = interface_entry(interface)->signature.form == ANSWER_PREFIX;
        return NULL;
    }
    answer_trim(interface, example->input, example->expected);
    if (has_check || answer_match(interface, example->input, answer, example->expected,
                                  example->also_right) != MATCH_NONE)
        return NULL;
    return say("%s: the reference %s contradicts this example: it gives %s, and the Output is %s",
               place, name, value_text(answer, QUOTED_WIDTH),
               value_text(example->expected, QUOTED_WIDTH));
}

Failure reference_answer(const Reference *reference, GArray *examples) {
    g_autoptr(json_t) questions = json_array(), reply = NULL;
    int64_t size = 0;
    for (int i = 0; i < (int)examples->len; i++) {
        const Example *example = example_at(examples, i);
        size += value_count(example->input);
        json_array_append_new(questions, json_pack("{sO sO* ss}", "input", example->input,
                                                   "expected", example->expected, "place",
                                                   example_place(example, example->input_line)));
    }
    Failure failure = ask(reference, "solve", questions, size, &reply);
    bool has_check = json_is_true(json_object_get(reply, "has_check"));
    for (int i = 0; !failure && i < (int)examples->len; i++) {
        json_t *answer = json_array_get(json_array_get(json_object_get(reply, "answers"), i), 0);
        if (answer) failure = take_answer(reference, example_at(examples, i), answer, has_check);
    }
    return failure;
}

Failure reference_review(const Reference *reference, const GArray *doubts, Review *review) {
    g_autoptr(json_t) questions = json_array(), reply = NULL;
    int64_t size = 0;
    for (guint i = 0; i < doubts->len; i++) {
        const Doubt *doubt = &g_array_index(doubts, Doubt, i);
        size += value_count(case_input(doubt->on)) + value_count(doubt->answer);
        json_array_append_new(questions,
                              json_pack("{sO sO sO? ss}", "input", case_input(doubt->on), "answer",
                                        doubt->answer, "expected", case_expected(doubt->on),
                                        "place", doubt->on->place));
    }
    Failure failure = ask(reference, "review", questions, size, &reply);
    *review = (Review){json_is_true(json_object_get(reply, "has_check")),
                       (guint)json_integer_value(json_object_get(reply, "accepted")),
                       {member_text(reply, "summary"), member_text(reply, "message"),
                        member_text(reply, "fix"), member_text(reply, "picture")}};
    return failure;
}
