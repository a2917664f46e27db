#include "hidden/making.h"

#include <string.h>

#include "problem/entry.h"
#include "system/progress.h"

enum { GENERATING_S = 30 };
/* A batch is lopsided if one answer covers more than this percentage. */
enum { LOPSIDED = 80, BALANCING_ROUNDS = 3, MOST_SEEDS = 400, LEAST_KEPT = 5100 };

static json_t *text_json(const char *text) {
    return text ? value_string(text, strlen(text)) : json_null();
}

json_t *generator_request(const Generator *generator, const char *action, json_t *details) {
    Reference *reference = generator->reference;
    const Page *page = generator->page;
    json_t *request =
               python_request(action, reference_hooks(reference)->path, reference->interface),
           *examples = json_array();
    for (int i = 0; i < (int)page->examples->len; i++)
        json_array_append(examples, example_at(page->examples, i)->input);
    /* A built-in problem has every promise among its Constraints. */
    const char *description = generator->is_built_in ? "" : page->description;
    json_object_update_new(
        request, json_pack("{s{so so so} so sb sb}", "page", "description", text_json(description),
                           "constraints", text_json(page->constraints), "ruling",
                           text_json(page->ruling.rules ? page->ruling.rules : ""), "examples",
                           examples, "has_answers", reference_solver(reference) != NULL,
                           "c_asserts", reference_asserts(reference)));
    if (details) json_object_update_new(request, details);
    return request;
}

Failure batch_make(Batch *batch, const Generator *generator, const json_t *request) {
    Reference *reference = generator->reference;
    progress_stage("Generating inputs");
    g_auto(Message) reply = {0};
    Failure failure = python_ask(&reference->session->python, request, GENERATING_S, &reply);
    const json_t *tags = json_object_get(reply.fields, "tags");
    for (guint i = 0; !failure && i < reply.lines->len; i++) {
        GBytes *text = reply.lines->pdata[i];
        g_autoptr(json_t) input =
            json_loadb(g_bytes_get_data(text, NULL), g_bytes_get_size(text), 0, NULL);
        Failure misfit = interface_check(
            reference->interface,
            &(Example){.input = input, .file = "cases() or draw()", .input_line = (int)i + 1});
        if (misfit && reference->hooks.has_inputs && !generator->is_built_in) failure = misfit;
        if (misfit) continue;
        GBytes *bytes[BYTES_COUNT] = {[BYTES_INPUT] = input_encode(reference->interface, input),
                                      [BYTES_INPUT_TEXT] = g_bytes_ref(text)};
        g_autoptr(Case) each = case_new_generated(reference->interface, bytes);
        each->input = json_incref(input);
        each->tag = json_integer_value(json_array_get(tags, i));
        case_set_add(&batch->cases, each);
    }
    json_object_del(reply.fields, "tags");
    batch->facts = g_steal_pointer(&reply.fields);
    return failure;
}

static void count_fact(Batch *batch, const char *fact) {
    json_object_set_new(batch->facts, fact, json_integer(batch_count(batch, fact) + 1));
}

/* Returns whether the input is allowed. */
static bool take_reply(Batch *batch, const Generator *generator, Case *each, Reply reply) {
    if (reply.outcome == OUTCOME_FAILED && !json_object_get(batch->facts, "error"))
        json_object_set_new(batch->facts, "error", text_json(reply.error));
    each->outcome = reply.outcome;
    if (reply.outcome == OUTCOME_FORBIDDEN ||
        (reply.answer && answer_misfit(each->interface, case_input(each), reply.answer))) {
        count_fact(batch, "forbidden");
        return false;
    }
    bool may_be_forbidden = generator->needs_vetting
                                ? !reply.answer
                                : reply.outcome == OUTCOME_UNTRIED && batch_count(batch, "forbids");
    if (may_be_forbidden) {
        count_fact(batch, "unvetted");
        return false;
    }
    json_int_t limit = generator->answer_limit;
    bool is_too_large =
        limit && json_is_integer(reply.answer) && !value_is_in(reply.answer, -limit - 1, limit);
    if (is_too_large || (generator->needs_answer && !reply.answer)) {
        count_fact(batch, "out_of_bounds");
        return false;
    }
    if (reply.answer) case_expect(each, reply.answer);
    return reply.answer || !generator->is_built_in;
}

Failure batch_answer(Batch *batch, const Generator *generator, Steps steps) {
    g_auto(Replies) replies = {0};
    Failure failure = reference_solve(generator->reference, &batch->cases, steps, &replies);
    g_auto(CaseSet) asked = batch->cases;
    batch->cases = (CaseSet){0};
    batch->was_hurried |= replies.was_hurried;
    bool forbids = generator->reference_forbids;
    for (int i = 0; i < replies.count; i++) forbids |= replies.to[i].outcome == OUTCOME_FORBIDDEN;
    if (forbids) count_fact(batch, "forbids");
    for (int i = 0; !failure && i < replies.count; i++)
        if (take_reply(batch, generator, (Case *)case_at(&asked, i), replies.to[i]))
            case_set_add(&batch->cases, case_at(&asked, i));
    return failure;
}

/* The answer that more than half of the answered cases have, if one does. */
static GBytes *leading_answer(const CaseSet *cases) {
    GBytes *leader = NULL;
    for (int i = 0, lead = 0; i < case_set_size(cases); i++) {
        GBytes *answer = case_at(cases, i)->bytes[BYTES_EXPECTED];
        if (lead == 0) leader = answer;
        if (answer) lead += g_bytes_equal(answer, leader) ? 1 : -1;
    }
    return leader;
}

static bool is_rare(const Case *each, GBytes *usual) {
    return each->bytes[BYTES_EXPECTED] && !g_bytes_equal(each->bytes[BYTES_EXPECTED], usual);
}

static bool is_lopsided(int usual_count, int rare_count) {
    return 100 * usual_count > LOPSIDED * (usual_count + rare_count);
}

/* Adds mutants of the `rare` cases, where they are new and rare too. */
static Failure add_rare(CaseSet *rare, GBytes *usual, const Generator *generator, Steps steps,
                        int round) {
    g_autoptr(GHashTable) known = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    json_t *seeds = json_array();
    for (int i = 0; i < case_set_size(rare); i++) {
        g_hash_table_add(known, case_at(rare, i)->bytes[BYTES_INPUT]);
        if (i >= case_set_size(rare) - MOST_SEEDS)
            json_array_append(seeds, (json_t *)case_input(case_at(rare, i)));
    }
    g_autoptr(json_t) request =
        generator_request(generator, "varied", json_pack("{so si}", "rare", seeds, "round", round));
    g_auto(Batch) mutants = {0};
    Failure failure = batch_make(&mutants, generator, request);
    if (!failure) failure = batch_answer(&mutants, generator, steps);
    for (int i = 0; !failure && i < case_set_size(&mutants.cases); i++) {
        const Case *each = case_at(&mutants.cases, i);
        if (is_rare(each, usual) && !g_hash_table_contains(known, each->bytes[BYTES_INPUT]))
            case_set_add(rare, each);
    }
    return failure;
}

Failure batch_balance(Batch *batch, const Generator *generator, Steps steps) {
    CaseSet *cases = &batch->cases;
    GBytes *usual = leading_answer(cases);
    g_auto(CaseSet) rare = {0};
    int usual_count = 0;
    for (int i = 0; usual && i < case_set_size(cases); i++) {
        if (is_rare(case_at(cases, i), usual)) case_set_add(&rare, case_at(cases, i));
        else usual_count += case_at(cases, i)->outcome == OUTCOME_ANSWERED;
    }
    if (!is_lopsided(usual_count, case_set_size(&rare))) return NULL;

    int known_count = case_set_size(&rare);
    usual_count = MIN(usual_count, LEAST_KEPT);
    Failure failure = NULL;
    for (int round = 0, before = -1; !failure && round < BALANCING_ROUNDS; round++) {
        if (case_set_size(&rare) == before || !is_lopsided(usual_count, case_set_size(&rare)))
            break;
        before = case_set_size(&rare);
        failure = add_rare(&rare, usual, generator, steps, round);
    }
    /* The rest are thinned out evenly, to make room. */
    g_auto(CaseSet) all = *cases;
    *cases = (CaseSet){0};
    for (int i = 0; i < case_set_size(&all); i++)
        if (is_rare(case_at(&all, i), usual) || i * LEAST_KEPT % case_set_size(&all) < LEAST_KEPT)
            case_set_add(cases, case_at(&all, i));
    for (int i = known_count; i < case_set_size(&rare); i++) case_set_add(cases, case_at(&rare, i));
    return failure;
}
