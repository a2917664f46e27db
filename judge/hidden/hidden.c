#include "hidden/hidden.h"

#include <math.h>

#include "system/cache.h"
#include "system/files.h"

#define K 1000L
#define M (K * K)

/* A built-in reference is known to finish its large inputs, and gets the steps for it. */
static const struct {
    const char *action;
    Steps steps, built_in_steps;
} BATCHES[] = {
    [BATCH_FIRST] = {"first", {200 * K, 3 * M}, {5 * M, 20 * M}},
    [BATCH_DENSE] = {"dense", {20 * K, 5 * M}, {20 * K, 5 * M}},
    [BATCH_LIMITS] = {"limits", {20 * K, 2 * M}, {20 * K, 2 * M}},
    [BATCH_CONSTANTS] = {"constants", {50 * K, 1 * M}, {50 * K, 1 * M}},
    [BATCH_LADDER] = {"ladder", {600 * K, 4 * M}, {600 * K, 4 * M}},
    [BATCH_LARGEST] = {"largest", {2 * M, 7 * M}, {60 * M, 200 * M}},
    [BATCH_SHAPED] = {"shaped", {2 * M, 2 * M}, {60 * M, 60 * M}},
};
static const Steps SHRINKING_STEPS = {1 * M, 2 * M}, SECOND_CHANCE = {3 * M, 3 * M};

void hidden_avoid(Hidden *hidden, const CaseSet *cases) {
    if (!hidden->known)
        hidden->known =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (int i = 0; i < case_set_size(cases); i++)
        g_hash_table_add(hidden->known, g_bytes_ref(case_at(cases, i)->bytes[BYTES_INPUT]));
}

static double magnitude(const json_t *value) {
    double most = fabs(json_number_value(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        most = fmax(most, magnitude(json_array_get(value, i)));
    return most;
}

static bool is_below_an_example(const Page *page, const Case *each) {
    for (int i = 0; i < (int)page->examples->len; i++) {
        const json_t *example = example_at(page->examples, i)->input;
        g_autoptr(GBytes) encoded = input_encode(each->interface, example);
        if (case_size(each) < g_bytes_get_size(encoded) &&
            magnitude(case_input(each)) <= magnitude(example))
            return true;
    }
    return false;
}

/* A slow reference fails on the larger inputs. One that fails on a smaller one than an example
 * hangs there, and may well do so wherever the solution is wrong. */
static Failure look_for_a_hang(Batch *batch, const Generator *generator) {
    for (int i = 0; i < case_set_size(&batch->cases); i++) {
        const Case *each = case_at(&batch->cases, i);
        if (each->outcome != OUTCOME_TOO_SLOW || !is_below_an_example(generator->page, each))
            continue;
        g_auto(CaseSet) alone = {0};
        g_auto(Replies) replies = {0};
        case_set_add(&alone, each);
        Failure failure = reference_solve(generator->reference, &alone, SECOND_CHANCE, &replies);
        if (replies.to[0].outcome == OUTCOME_TOO_SLOW)
            json_object_set_new(batch->facts, "hangs_on", json_string(case_input_text(each)));
        return failure;
    }
    return NULL;
}

static void take_rules(Hidden *hidden, const json_t *facts) {
    hidden->generator.needs_answer = json_is_true(json_object_get(facts, "needs_answer"));
    hidden->generator.answer_limit = json_integer_value(json_object_get(facts, "answer_limit"));
    hidden->generator.needs_vetting = json_is_true(json_object_get(facts, "needs_vetting"));
    hidden->generator.reference_forbids = json_object_get(facts, "forbids");
    hidden->follows_description = json_is_true(json_object_get(facts, "follows_description"));
    hidden->rules = member_text(facts, "rules");
    hidden->capped = member_text(facts, "capped");
}

static Failure make_answered(Hidden *hidden, BatchKind kind, const json_t *request, Batch *batch) {
    const Generator *generator = &hidden->generator;
    Steps steps = generator->is_built_in ? BATCHES[kind].built_in_steps : BATCHES[kind].steps;
    Failure failure = batch_make(batch, generator, request);
    if (failure) return failure;
    if (kind == BATCH_FIRST) take_rules(hidden, batch->facts);
    failure = batch_answer(batch, generator, steps);
    if (!failure && kind == BATCH_FIRST) failure = look_for_a_hang(batch, generator);
    steps.total /= 4;
    return !failure && kind == BATCH_DENSE ? batch_balance(batch, generator, steps) : failure;
}

/* All that the inputs and answers depend on, the generator's own code too. */
static const char *batch_key(Hidden *hidden, const json_t *request) {
    g_autoptr(json_t) anywhere = json_copy((json_t *)request);
    json_object_del(anywhere, "reference");
    if (!hidden->digest) hidden->digest = python_digest();
    return cache_key(say("%s%s%s", hidden->digest, reference_digest(hidden->generator.reference),
                         phrase_take(json_dumps(anywhere, JSON_COMPACT))));
}

static void take_facts(Hidden *hidden, BatchKind kind, const Batch *batch) {
    Reference *reference = hidden->generator.reference;
    const char *hang = member_text(batch->facts, "hangs_on");
    if (hang && !reference->failure)
        reference->failure = say("the reference %s does not finish on %s",
                                 printable(name_of(reference->solver_path)), hang);
    if (!hidden->error) hidden->error = member_text(batch->facts, "error");
    hidden->forbidden += batch_count(batch, "forbidden");
    hidden->unvetted += batch_count(batch, "unvetted");
    if (kind == BATCH_LARGEST) hidden->largest_lost = batch_count(batch, "out_of_bounds");
    hidden->lacks_large |= json_is_true(json_object_get(batch->facts, "lacks_large"));
    if (kind != BATCH_FIRST) return;
    take_rules(hidden, batch->facts);
    if (hidden->generator.needs_vetting && !hidden->generator.reference_forbids)
        hidden->reason = "the page forbids some calls, and no assert of the reference stops one";
    if (hidden->reason || case_set_size(&batch->cases) > 0) return;
    hidden->reason = hidden->forbidden ? "the reference turned down every generated input"
                                       : printable(member_text(batch->facts, "reason"));
}

Failure hidden_add(Hidden *hidden, BatchKind kind, json_t *details, CaseSet *set) {
    g_autoptr(json_t) owned = details;
    if (hidden->reason) return NULL;
    Reference *reference = hidden->generator.reference;
    g_autoptr(json_t) request =
        generator_request(&hidden->generator, BATCHES[kind].action, g_steal_pointer(&owned));
    const char *key = batch_key(hidden, request);
    g_auto(Batch) batch = {0};
    if (!batch_load(&batch, key, reference->interface)) {
        Failure failure = make_answered(hidden, kind, request, &batch);
        const char *path = reference->hooks.path ? reference->hooks.path : reference->solver_path;
        if (failure)
            return say("cannot generate inputs%s: %s. --examples-only does without them",
                       path ? say(" with %s", printable(name_of(path))) : "", failure);
        batch_store(&batch, key);
    }
    take_facts(hidden, kind, &batch);
    for (int i = 0; !hidden->reason && i < case_set_size(&batch.cases); i++) {
        const Case *each = case_at(&batch.cases, i);
        if (g_hash_table_add(hidden->known, g_bytes_ref(each->bytes[BYTES_INPUT])))
            case_set_add(set, each);
    }
    return NULL;
}

void hidden_release(Hidden *hidden) {
    g_clear_pointer(&hidden->known, g_hash_table_unref);
}

/* These only sharpen a report, so a failure just gives no cases. Returns how many were made. */
static int add_related(const Hidden *hidden, const char *action, const Case *from, int skipped,
                       CaseSet *set) {
    const Generator *generator = &hidden->generator;
    g_autoptr(json_t) request = generator_request(
        generator, action, json_pack("{sO si}", "input", case_input(from), "skipped", skipped));
    g_auto(Batch) batch = {0};
    if (batch_make(&batch, generator, request)) return 0;
    int made = case_set_size(&batch.cases);
    bool is_only_timed = g_str_equal(action, "scale");
    if (!is_only_timed && batch_answer(&batch, generator, SHRINKING_STEPS)) return 0;
    for (int i = 0; i < case_set_size(&batch.cases); i++)
        case_set_add(set, case_at(&batch.cases, i));
    return made;
}

bool hidden_smaller(const Hidden *hidden, const Case *from, int *skipped, CaseSet *candidates) {
    int made = add_related(hidden, "shrink", from, *skipped, candidates);
    *skipped += made;
    return made > 0;
}

void hidden_scaled(const Hidden *hidden, const Case *from, CaseSet *sizes) {
    add_related(hidden, "scale", from, 0, sizes);
}
