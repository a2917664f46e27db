#include "answers/reference.h"

#include "system/cache.h"
#include "system/files.h"

const Steps EXAMPLE_STEPS = {30 * 1000 * 1000, 40 * 1000 * 1000};
/* For the examples whose Output is known, which are solved only to see that the two agree. */
static const Steps SECOND_OPINION = {3 * 1000 * 1000, 6 * 1000 * 1000};

static bool is_c(const char *path) {
    return matches("(?i)\\.c$", path);
}

static void note_failure(Reference *reference, const char *path, const char *what) {
    if (!reference->failure)
        reference->failure = say("the reference %s %s", printable(name_of(path)), what);
}

static void open_script(Reference *reference, Script *script, const char *path) {
    *script = (Script){path, &reference->session->python, reference->interface};
    Failure failure = path ? script_inspect(script, reference->files) : NULL;
    if (!failure) return;
    note_failure(reference, path, say("does not load: %s", failure));
    script->path = NULL;
}

static void open_files(Reference *reference) {
    if (reference->is_open) return;
    reference->is_open = true;
    open_script(reference, &reference->hooks, reference->hooks_path);
    const char *solver = reference->solver_path;
    if (solver && is_c(solver)) {
        g_autoptr(GPtrArray) files = included_files(solver);
        reference->script.digest = files_digest((const char *const *)files->pdata, files->len);
        g_ptr_array_extend(reference->files, files, NULL, NULL);
        return;
    }
    if (solver) open_script(reference, &reference->script, solver);
    else reference->script = reference->hooks;
    if (solver && !reference->script.can_solve)
        note_failure(reference, solver, "has no class to answer with");
    reference->solver_path = reference->script.can_solve ? reference->script.path : NULL;
}

const Script *reference_hooks(Reference *reference) {
    open_files(reference);
    return &reference->hooks;
}

const char *reference_solver(Reference *reference) {
    open_files(reference);
    return reference->solver_path;
}

bool reference_asserts(Reference *reference) {
    const char *solver = reference_solver(reference);
    return solver && is_c(solver) &&
           matches("\\bassert\\s*\\(", read_part(solver, 0, MAX_SOURCE_BYTES, NULL));
}

const char *reference_digest(Reference *reference) {
    const char *solver = reference_solver(reference) ? reference->script.digest : "";
    return say("%s,%s", reference->hooks.path ? reference->hooks.digest : "", solver);
}

Failure reference_solve(Reference *reference, const CaseSet *cases, Steps steps, Replies *replies) {
    replies_init(replies, case_set_size(cases));
    const char *solver = reference_solver(reference);
    if (!solver || replies->count == 0) return NULL;
    if (!is_c(solver)) return script_solve(&reference->script, cases, steps, replies);
    Failure failure = NULL;
    if (!reference->twin) {
        reference->twin = g_new(Twin, 1);
        failure = twin_init(reference->twin, solver, reference->interface, reference->session,
                            reference->directory);
    }
    return failure ? failure : twin_solve(reference->twin, cases, steps, replies);
}

/* What is wrong with the reply, or NULL. */
static const char *take_reply(Reference *reference, Example *example, Reply reply) {
    const Interface *interface = reference->interface;
    const char *place = example_place(example, example->input_line);
    if (!reply.answer && !reply.error && example->expected) return NULL;
    if (!reply.answer)
        return say("cannot give the expected answer: %s, on %s",
                   reply.error ? reply.error : "it does not finish", place);
    const char *misfit = answer_misfit(interface, example->input, reply.answer);
    if (misfit)
        return say("gives an answer to %s that does not fit what %s gives: %s", place,
                   interface_entry(interface)->name, misfit);
    if (!example->expected) {
        example->expected = json_incref(reply.answer);
        example->is_from_reference = true;
        example->is_prefix = interface_entry(interface)->signature.form == ANSWER_PREFIX;
        return NULL;
    }
    answer_trim(interface, example->input, reply.answer);
    if (reference->hooks.has_check ||
        answer_match(interface, example->input, reply.answer, example->expected,
                     example->also_right) != MATCH_NONE)
        return NULL;
    const Twin *twin = reference->twin;
    return say("%scontradicts the example at %s: it gives %s, and the Output is %s",
               twin ? say("(line %d) ", interface_entry(&twin->interface)->function->line) : "",
               place, value_text(reply.answer, QUOTED_WIDTH),
               value_text(example->expected, QUOTED_WIDTH));
}

static const char *hear_solver(Reference *reference, GArray *examples, const CaseSet *cases) {
    Steps steps = SECOND_OPINION;
    for (int i = 0; i < case_set_size(cases); i++)
        if (!case_expected(case_at(cases, i))) steps = EXAMPLE_STEPS;
    g_auto(Replies) replies = {0};
    Failure failure = reference_solve(reference, cases, steps, &replies);
    if (failure) return say("cannot give the expected answer: %s", failure);
    bool has_answered = false;
    for (int i = 0; !failure && i < replies.count; i++) {
        failure = take_reply(reference, example_at(examples, i), replies.to[i]);
        has_answered |= replies.to[i].outcome == OUTCOME_ANSWERED;
    }
    return failure || has_answered ? failure : "finishes none of the examples";
}

static const char *hear_check(Reference *reference, const CaseSet *cases) {
    g_autoptr(GArray) outputs = g_array_new(false, false, sizeof(Doubt));
    for (int i = 0; i < case_set_size(cases); i++) {
        Doubt output = {case_at(cases, i), case_expected(case_at(cases, i))};
        if (output.answer) g_array_append_val(outputs, output);
    }
    g_auto(Replies) replies = {0};
    Failure failure = script_check(&reference->hooks, outputs, SECOND_OPINION, &replies);
    for (int i = 0; !failure && i < replies.count; i++) {
        const char *place = g_array_index(outputs, Doubt, i).on->place;
        if (replies.to[i].error) failure = say("%s, on %s", replies.to[i].error, place);
        if (json_is_false(replies.to[i].answer))
            failure = say("check contradicts the page: it rejects the Output of %s", place);
    }
    return failure ? say("cannot check the answer: %s", failure) : NULL;
}

/* Of the reference's agreeing with these examples. NULL if one of them still lacks its answer. */
static const char *agreement_key(Reference *reference, const GArray *examples) {
    const Comparison *comparison = &reference->interface->comparison;
    g_autoptr(json_t) facts =
        json_pack("[oiib]", python_request("agree", NULL, reference->interface), comparison->order,
                  comparison->open_order, comparison->several.words != NULL);
    for (int i = 0; i < (int)examples->len; i++) {
        const Example *example = example_at(examples, i);
        if (!example->expected) return NULL;
        json_array_append_new(facts, json_pack("[OO]", example->input, example->expected));
    }
    return cache_key(say("%s%s", reference_digest(reference), phrase_take(json_dumps(facts, 0))));
}

Failure reference_answer(Reference *reference, GArray *examples) {
    const char *solver = reference_solver(reference);
    if (!solver && !reference->hooks.has_check) return reference->failure;
    const char *key = agreement_key(reference, examples);
    g_autoptr(GVariant) agrees = key ? cache_find(key, G_VARIANT_TYPE_BOOLEAN) : NULL;
    if (agrees) return reference->failure;

    g_auto(CaseSet) cases = {0};
    for (int i = 0; i < (int)examples->len; i++) {
        g_autoptr(Case) each = case_new(reference->interface, example_at(examples, i));
        case_set_add(&cases, each);
    }
    const char *wrong = reference->hooks.has_check ? hear_check(reference, &cases) : NULL;
    if (wrong) {
        note_failure(reference, reference->hooks.path, wrong);
        reference->hooks = (Script){0};
    }
    wrong = solver ? hear_solver(reference, examples, &cases) : NULL;
    if (wrong) {
        note_failure(reference, solver, wrong);
        reference->solver_path = NULL;
    }
    agrees = g_variant_ref_sink(g_variant_new_boolean(true));
    if (key && !reference->failure) cache_store(key, agrees);
    return reference->failure;
}

void reference_release(Reference *reference) {
    if (reference->twin) twin_release(reference->twin);
    g_clear_pointer(&reference->twin, g_free);
}
