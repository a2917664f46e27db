#include "problem/hidden.h"

#include <glob.h>
#include <string.h>

#include "problem/entry.h"
#include "system/cache.h"
#include "system/files.h"
#include "system/progress.h"

/* As it is cached. A case is its input and answer as JSON, its input for the runner, whether it is
 * maximal, and its size. */
#define CASE_TYPE "(ayayaybx)"
#define SUITE_TYPE "(a" CASE_TYPE "isss)"

enum { GENERATING_S = 30, CANDIDATES_S = 3, MAX_PAGE_BYTES = 1 << 20 };

static json_t *text_json(const char *text) {
    return text ? value_string(text, strlen(text)) : json_null();
}

static json_t *request_new(const Generator *generator, const char *action) {
    const Page *page = generator->page;
    json_t *request = reference_request(generator->reference, action), *examples = json_array();
    for (int i = 0; i < (int)page->examples->len; i++)
        json_array_append(examples, example_at(page->examples, i)->input);
    /* A built-in problem has every promise among its Constraints. */
    const char *description = generator->is_built_in ? "" : page->description;
    json_object_update_new(
        request, json_pack("{s{so so so} so sb}", "page", "description", text_json(description),
                           "constraints", text_json(page->constraints), "ruling",
                           text_json(page->ruling.rules ? page->ruling.rules : ""), "examples",
                           examples, "is_built_in", generator->is_built_in));
    return request;
}

static GVariant *bytes_variant(const void *bytes, size_t size) {
    return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, bytes ? bytes : "", size, 1);
}

static GVariant *text_variant(const json_t *text) {
    return bytes_variant(json_string_value(text), json_string_length(text));
}

static json_t *parsed(const json_t *text) {
    return json_is_string(text) ? json_loadb(json_string_value(text), json_string_length(text),
                                             JSON_DECODE_ANY, NULL)
                                : NULL;
}

/* Gives the cases of a reply. One whose answer does not fit is no input of the problem's. */
static Failure encode_cases(const Generator *generator, const json_t *reply, GVariant **cases,
                            int *dropped) {
    const Interface *interface = generator->reference->interface;
    const json_t *all = json_object_get(reply, "cases");
    Failure failure = NULL;
    GVariantBuilder builder;
    g_variant_builder_init(&builder, G_VARIANT_TYPE("a" CASE_TYPE));
    for (size_t i = 0; i < json_array_size(all); i++) {
        const json_t *each = json_array_get(all, i), *expected_text = json_array_get(each, 1);
        g_autoptr(json_t) input = parsed(json_array_get(each, 0)), expected = parsed(expected_text);
        Failure misfit = interface_check(
            interface, &(Example){.input = input, .file = "cases()", .input_line = (int)i + 1});
        if (misfit && !generator->is_built_in && !failure) failure = misfit;
        if (misfit || (json_is_string(expected_text) &&
                       (!expected || answer_misfit(interface, input, expected)))) {
            ++*dropped;
            continue;
        }
        g_autoptr(GBytes) encoded = input_encode(interface, input);
        g_variant_builder_add(&builder, "(@ay@ay@aybx)", text_variant(json_array_get(each, 0)),
                              text_variant(expected_text),
                              g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, encoded, true),
                              json_is_true(json_array_get(each, 2)),
                              (gint64)json_integer_value(json_array_get(each, 3)));
    }
    *cases = g_variant_ref_sink(g_variant_builder_end(&builder));
    return failure;
}

static GBytes *child_bytes(GVariant *tuple, int index) {
    g_autoptr(GVariant) child = g_variant_get_child_value(tuple, index);
    return g_variant_get_data_as_bytes(child);
}

static void add_cases(const Generator *generator, GVariant *cases, CaseSet *small,
                      CaseSet *largest) {
    for (size_t i = 0; i < g_variant_n_children(cases); i++) {
        g_autoptr(GVariant) stored = g_variant_get_child_value(cases, i);
        g_autoptr(Case) each =
            case_new_generated(generator->reference->interface, child_bytes(stored, 0),
                               child_bytes(stored, 1), child_bytes(stored, 2));
        gboolean is_maximal = false;
        g_variant_get(stored, CASE_TYPE, NULL, NULL, NULL, &is_maximal, &each->size);
        case_set_add(is_maximal ? largest : small, each);
    }
}

static void hash_file(GChecksum *sum, const char *path) {
    size_t size = 0;
    const char *bytes = read_part(path, 0, MAX_CASE_FILE_BYTES, &size);
    g_checksum_update(sum, (const guchar *)bytes, (gssize)size + 1);
}

/* All that the inputs and answers depend on, the generator's own code too. */
static const char *cache_key(const Generator *generator, json_t *request) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    g_autoptr(json_t) anywhere = json_copy(request);
    json_object_del(anywhere, "reference");
    g_checksum_update(
        sum,
        (const guchar *)say(CJUDGE_VERSION "%s", phrase_take(json_dumps(anywhere, JSON_COMPACT))),
        -1);
    if (generator->reference->path) hash_file(sum, generator->reference->path);
    glob_t code = {0};
    const char *folder = phrase_take(g_regex_replace(
        compiled("[][*?{}\\\\]"), home_path("tools/reference"), -1, 0, "\\\\\\0", 0, NULL));
    glob(say("%s/{,*/}*.py", folder), GLOB_BRACE, NULL, &code);
    for (size_t i = 0; i < code.gl_pathc; i++) hash_file(sum, code.gl_pathv[i]);
    globfree(&code);
    return say("%s", g_checksum_get_string(sum));
}

static const char *text_or_empty(const json_t *reply, const char *key) {
    return member_text(reply, key) ? member_text(reply, key) : "";
}

static Failure make_suite(const Generator *generator, const json_t *request, const char *key,
                          GVariant **suite) {
    const Reference *reference = generator->reference;
    Failure failure = reference->path && !generator->is_built_in
                          ? reference_answer(reference, generator->page->examples)
                          : NULL;
    if (failure) return failure;
    progress_stage("Generating inputs");
    g_autoptr(json_t) reply = NULL;
    g_autoptr(GVariant) cases = NULL;
    failure = python_ask(reference->python, request, GENERATING_S, &reply);
    int dropped = (int)json_integer_value(json_object_get(reply, "dropped"));
    if (!failure) failure = encode_cases(generator, reply, &cases, &dropped);
    if (failure)
        return say("cannot generate inputs%s: %s. --examples-only does without them",
                   reference->path ? say(" with %s", printable(name_of(reference->path))) : "",
                   failure);
    *suite = g_variant_ref_sink(
        g_variant_new("(@a" CASE_TYPE "isss)", cases, dropped, text_or_empty(reply, "reason"),
                      text_or_empty(reply, "capped"), text_or_empty(reply, "rules")));
    if (json_is_true(json_object_get(reply, "is_self_contained"))) cache_store(key, *suite);
    return NULL;
}

/* Spares Python's start where it could only say no. */
static const char *plain_obstacle(const Generator *generator) {
    const char *path = generator->reference->path;
    bool has_own_cases =
        path && matches("(?m)^def cases\\b", read_part(path, 0, MAX_PAGE_BYTES, NULL));
    return has_own_cases || generator->page->constraints ? NULL : "the page has no Constraints";
}

Failure hidden_generate(const Generator *generator, CaseSet *small, CaseSet *largest,
                        Generation *generation) {
    *generation = (Generation){.reason = plain_obstacle(generator)};
    if (generation->reason) return NULL;
    g_autoptr(json_t) request = request_new(generator, "generate");
    const char *key = cache_key(generator, request), *reason = NULL, *capped = NULL, *rules = NULL;
    g_autoptr(GVariant) suite = cache_find(key, G_VARIANT_TYPE(SUITE_TYPE));
    Failure failure = suite ? NULL : make_suite(generator, request, key, &suite);
    if (failure) return failure;

    g_autoptr(GVariant) cases = NULL;
    g_variant_get(suite, "(@a" CASE_TYPE "i&s&s&s)", &cases, &generation->dropped, &reason, &capped,
                  &rules);
    add_cases(generator, cases, small, largest);
    generation->count = (int)g_variant_n_children(cases);
    if (generation->count == 0)
        generation->reason =
            *reason ? printable(reason) : "no answer of the reference fits the result";
    generation->capped = *capped ? printable(capped) : NULL;
    generation->rules = say("%s", rules);
    return NULL;
}

/* These only sharpen a report, so a failure just gives no cases. Returns the reply's count. */
static int add_related(const Generator *generator, const char *action, const Case *from,
                       int skipped, CaseSet *set) {
    g_autoptr(json_t) request = request_new(generator, action), reply = NULL;
    json_object_update_new(request,
                           json_pack("{sO si}", "input", case_input(from), "skipped", skipped));
    if (python_ask(generator->reference->python, request, CANDIDATES_S, &reply)) return 0;
    g_autoptr(GVariant) cases = NULL;
    int dropped = 0;
    encode_cases(generator, reply, &cases, &dropped);
    add_cases(generator, cases, set, set);
    return (int)json_integer_value(json_object_get(reply, "taken"));
}

bool hidden_smaller(const Generator *generator, const Case *from, int *skipped,
                    CaseSet *candidates) {
    int taken = add_related(generator, "shrink", from, *skipped, candidates);
    *skipped += taken;
    return taken > 0;
}

void hidden_scaled(const Generator *generator, const Case *from, CaseSet *sizes) {
    add_related(generator, "scale", from, 0, sizes);
}
