#include "diagnose/explain.h"
#include "system/files.h"

enum { LINE_WIDTH = 84, ITEM_WIDTH = 50 };

typedef struct {
    const Problem *problem;
    const Case *example;
    const json_t *answer;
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
        const char *place = shape.depth > 0 ? say("%s[%zu]", path, i)
                            : shape.element == ELEMENT_LIST
                                ? say("Node %zu of %s", i + 1, path)
                                : say("Place %zu of %s, in level order,", i + 1, path);
        return first_difference(place, got, wanted, item);
    }
    if (is_sequence)
        return say("%s has %s and should have %zu: %s is %s.", path, counted((int64_t)size, "item"),
                   expected_size,
                   value_text(json_array_get(size < expected_size ? expected : answer,
                                             MIN(size, expected_size)),
                              ITEM_WIDTH),
                   size < expected_size ? "the first one missing" : "the first one too many");
    if (json_string_length(answer) > ITEM_WIDTH / 2 && json_is_string(expected)) {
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
    Difference difference = unordered_difference(mismatch.answer, mismatch.example->expected,
                                                 mismatch.shape, mismatch.example->order);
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

static bool explain_order(Mismatch mismatch, Finding *finding) {
    for (Order looser = mismatch.example->order + 1; looser < ORDER_COUNT; looser++) {
        if (!answers_match(mismatch.answer, mismatch.example->expected, mismatch.shape, looser))
            continue;
        finding->summary = "only the order differs";
        finding->message =
            looser == ORDER_ANY
                ? "The items are right, and only their order differs."
                : "The rows hold the right items, and only the order inside them differs.";
        finding->fix = "return them in the order that the problem asks for.";
        if (!mismatch.problem->is_built_in)
            finding->fix = say("%s If it allows any, add the line \"Compare: %s\" to the examples.",
                               finding->fix, ORDER_NAMES[looser]);
        return true;
    }
    return false;
}

static bool is_unchanged(Mismatch mismatch) {
    const Signature *signature = &mismatch.problem->signature;
    return signature->form == ANSWER_IN_PLACE &&
           json_equal(mismatch.answer,
                      json_array_get(mismatch.example->input, signature->answer_argument));
}

static const char *answer_text(Mismatch mismatch, const json_t *value) {
    const char *text = value_text(value, LINE_WIDTH);
    return mismatch.example->is_prefix ? say("%zu, %s", json_array_size(value), text) : text;
}

Finding explain_answer(const Trial *trial) {
    const Problem *problem = &trial->run.submission->problem;
    Mismatch mismatch = {problem, problem_case(problem, trial->next_case),
                         trial->run.cases[trial->next_case].answer,
                         signature_answer(&problem->signature)};
    const json_t *expected = mismatch.example->expected;
    const Explanation *own = &trial->review.explanation;
    Finding finding = {KIND_WRONG_ANSWER, own->message,
                       own->fix ? own->fix
                                : "trace this input by hand, or step through it with --debug.",
                       own->summary, own->picture};
    if (own->message) return finding;

    finding.picture = say("returned  %s\nexpected  %s", answer_text(mismatch, mismatch.answer),
                          answer_text(mismatch, expected));
    if (mismatch.shape.depth > 0 && json_array_size(mismatch.answer) != json_array_size(expected))
        finding.summary = say("returned %s, expected %zu",
                              counted((int64_t)json_array_size(mismatch.answer), "item"),
                              json_array_size(expected));
    if (trial->review.has_check) {
        finding.message = "The reference's check rejects this answer. The expected one is one of "
                          "those it accepts.";
    } else if (is_unchanged(mismatch)) {
        finding.message = say("%s is as it was before the call.",
                              path_text(problem, (Path){.root = ROOT_ANSWER}, mismatch.shape));
        finding.fix = "write the answer into the memory that it points to. Assigning to the "
                      "parameter changes only a copy of the pointer.";
    } else if (!explain_order(mismatch, &finding)) {
        const char *root = path_text(problem, (Path){.root = ROOT_ANSWER}, mismatch.shape);
        bool is_unordered = mismatch.example->order != ORDER_EXACT && mismatch.shape.depth > 0;
        finding.message = is_unordered
                              ? unordered_message(mismatch)
                              : first_difference(root, mismatch.answer, expected, mismatch.shape);
        if (problem->file.hints_at_other_answers && !problem->is_built_in)
            finding.fix =
                say("trace this input by hand. If other answers are right too, as the page "
                    "suggests, define check() in %s.",
                    printable(name_of(sibling_path(trial->run.submission->source.path, ".py"))));
    }
    return finding;
}
