#include "explain/explain.h"

#include "value/kinds.h"

enum { LINE_WIDTH = 84, ITEM_WIDTH = 50 };

typedef struct {
    bool may_advise_order;
    const Method *method;
    const json_t *arguments, *answer, *expected;
    Order order;
    Shape shape;
} Mismatch;

/* Goes down into the first item that differs, as long as both sides have one. */
static const char *first_difference(const char *path, const json_t *answer, const json_t *expected,
                                    Shape shape) {
    size_t size = json_array_size(answer), expected_size = json_array_size(expected);
    bool is_sequence = shape_is_sequence(shape);
    for (size_t i = 0; is_sequence && i < MIN(size, expected_size); i++) {
        const json_t *got = json_array_get(answer, i), *wanted = json_array_get(expected, i);
        Shape item = shape_member(shape);
        if (answers_match(got, wanted, item, ORDER_EXACT)) continue;
        const ValueKind *kind = kind_of(shape.element);
        const char *place = say("%s[%zu]", path, i);
        if (shape.depth == 0)
            place = say("%s %zu of %s%s", kind->item_word, i + 1, path,
                        kind->item_order ? say(", %s,", kind->item_order) : "");
        return first_difference(place, got, wanted, item);
    }
    if (is_sequence)
        return say("%s has %s and should have %zu: %s is %s.", path, counted((int64_t)size, "item"),
                   expected_size,
                   value_text(json_array_get(size < expected_size ? expected : answer,
                                             MIN(size, expected_size)),
                              ITEM_WIDTH),
                   size < expected_size ? "the first one missing" : "the first one too many");
    if (json_string_length(answer) > ITEM_WIDTH - 2 && json_is_string(expected)) {
        const char *got = json_string_value(answer), *wanted = json_string_value(expected);
        size_t at = 0;
        while (got[at] && got[at] == wanted[at]) at++;
        return say("%s has %s, and first differs from the expected %zu at index %zu.", path,
                   counted((int64_t)json_string_length(answer), "character"),
                   json_string_length(expected), at);
    }
    return say("%s is %s and should be %s.", path, value_text(answer, ITEM_WIDTH),
               value_text(expected, ITEM_WIDTH));
}

static const char *unordered_message(Mismatch mismatch) {
    Difference difference =
        unordered_difference(mismatch.answer, mismatch.expected, mismatch.shape, mismatch.order);
    const char *missing = difference.missing
                              ? say("%s is missing", value_text(difference.missing, ITEM_WIDTH))
                              : NULL;
    const char *extra =
        difference.extra
            ? say("%s %s", value_text(difference.extra, ITEM_WIDTH),
                  difference.extra_is_repeat ? "is there too many times" : "does not belong")
            : NULL;
    return missing && extra ? say("%s, and %s.", extra, missing)
                            : say("%s.", missing ? missing : extra);
}

/* Only for examples without a description: elsewhere, the order may be the whole task. */
static bool explain_order(Mismatch mismatch, Finding *finding) {
    for (Order more = ORDER_ANY; mismatch.may_advise_order && more < ORDER_COUNT; more++) {
        Order looser = mismatch.order | more;
        if (!answers_match(mismatch.answer, mismatch.expected, mismatch.shape, looser)) continue;
        finding->summary = "only the order differs";
        finding->message =
            more == ORDER_ANY
                ? "The items are right, and only their order differs."
                : "The rows hold the right items, and only the order inside them differs.";
        finding->fix = say("return them in the order that the problem asks for. If it allows any, "
                           "add the line \"Compare: %s\" to the examples.",
                           ORDER_NAMES[looser]);
        return true;
    }
    return false;
}

static bool is_unchanged(Mismatch mismatch) {
    const Signature *signature = &mismatch.method->signature;
    return signature->form == ANSWER_IN_PLACE &&
           json_equal(mismatch.answer,
                      json_array_get(mismatch.arguments, signature->answer_argument));
}

static const char *answer_text(Mismatch mismatch, const json_t *value) {
    const char *text = value_text(value, LINE_WIDTH);
    return mismatch.method->signature.form == ANSWER_PREFIX
               ? say("%zu, %s", json_array_size(value), text)
               : text;
}

Finding explain_answer(const Cause *cause, const Trial *trial) {
    const Evidence *evidence = &cause->evidence;
    const Method *method = evidence->method;
    int call = evidence->fault.call;
    const json_t *expected = call_result(evidence->interface, case_expected(evidence->on), call);
    Mismatch mismatch = {
        .may_advise_order = evidence->interface->comparison.may_advise_order,
        .method = method,
        .arguments = call_at(evidence->interface, case_input(evidence->on), call).arguments,
        .answer =
            call_result(evidence->interface, trial->run.cases[cause->case_index].answer, call),
        .expected = expected,
        .order = evidence->interface->comparison.order,
        .shape = signature_answer(&method->signature)};
    const Explanation *own = &trial->explanation;
    Finding finding = {KIND_WRONG_ANSWER, own->message, own->fix ? own->fix : STEP_THROUGH,
                       own->summary, own->picture};
    if (own->message) return finding;

    finding.picture = say("returned  %s", answer_text(mismatch, mismatch.answer));
    finding.picture_has_values = true;
    finding.message = "The reference's check rejects this answer.";
    if (!expected) return finding;
    finding.picture = say("%s\nexpected  %s", finding.picture, answer_text(mismatch, expected));
    if (mismatch.shape.depth > 0 && json_array_size(mismatch.answer) != json_array_size(expected))
        finding.summary = say("returned %s, expected %zu",
                              counted((int64_t)json_array_size(mismatch.answer), "item"),
                              json_array_size(expected));
    if (reference_hooks(trial->run.workload.reference)->has_check) {
        add_sentence(&finding, "The expected one is one of those it accepts.");
    } else if (is_unchanged(mismatch)) {
        const char *name = method->argument_names[method->signature.answer_argument];
        finding.message = say("%s is as it was before the call.", name);
        /* A list's head is often the cursor that walks it. */
        int line = mismatch.shape.depth > 0 ? reassigning_line(evidence, name) : 0;
        mark(&finding, line, say("assigns to %s itself", name));
        if (line)
            finding.fix = "write the answer into the memory that it points to. Assigning to the "
                          "parameter changes only a copy of the pointer.";
    } else if (!explain_order(mismatch, &finding)) {
        const char *root = path_text(method, (Path){.root = ROOT_ANSWER});
        bool is_unordered = mismatch.order & ORDER_ANY && mismatch.shape.depth > 0;
        finding.message = is_unordered
                              ? unordered_message(mismatch)
                              : first_difference(root, mismatch.answer, expected, mismatch.shape);
        /* For one short value, the picture has said it all. */
        finding.picture_says_it = !shape_is_sequence(mismatch.shape) &&
                                  json_string_length(mismatch.answer) < ITEM_WIDTH - 1;
    }
    return finding;
}
