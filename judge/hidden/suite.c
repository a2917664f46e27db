#include "hidden/suite.h"

#include "compile/variables.h"

enum { ORDINARY_NUMBER = 12, MOST_CONSTANTS = 24 };

static const double ENOUGH_S[STAGE_COUNT] = {
    [STAGE_FIRST] = 0.6, [STAGE_DENSE] = 0.25, [STAGE_SPECIAL] = 0.25, [STAGE_LADDER] = 0.5};

static void add_example(Suite *suite, Stage stage, const Example *example, CaseOrigin origin) {
    g_autoptr(Case) each = case_new(&suite->problem->interface, example);
    each->origin = origin;
    case_set_add(&suite->stages[stage], each);
}

static void add_examples(Suite *suite) {
    const Problem *problem = suite->problem;
    const Page *pasted = &problem->pasted, *built_in = &problem->built_in_page;
    for (int i = 0; i < page_size(pasted); i++)
        add_example(suite, STAGE_EXAMPLES, example_at(pasted->examples, i), CASE_EXAMPLE);
    bool has_built_in_cases = problem->built_in && (suite->is_exhaustive || !problem->is_presumed);
    for (int i = 0; has_built_in_cases && i < page_size(built_in); i++)
        if (!page_find_input(pasted, example_at(built_in->examples, i)->input))
            add_example(suite, STAGE_EXAMPLES, example_at(built_in->examples, i), CASE_EXAMPLE);

    /* A few examples can miss what LeetCode's many cases would show: state that one call leaves to
     * the next, or a block that only a global holds. Running them twice shows both. */
    bool repeats = !has_built_in_cases && (interface_is_class(&problem->interface) ||
                                           object_has_state(&problem->program->plain));
    for (int i = 0; repeats && i < 2 * page_size(pasted); i++)
        add_example(suite, STAGE_FIRST, example_at(pasted->examples, i % page_size(pasted)),
                    CASE_REPEATED);
}

/* Spares Python's start where it could only say no. */
static const char *plain_obstacle(Suite *suite) {
    Problem *problem = suite->problem;
    if (problem->request->examples_only) return "--examples-only was given";
    if (problem->is_presumed)
        return say("nothing says that the page is problem %1$d, whose hidden tests --problem %1$d "
                   "adds",
                   problem->built_in->number);
    if (suite->hidden.generator.page->constraints ||
        reference_hooks(problem->reference)->has_inputs)
        return NULL;
    return "the page has no Constraints";
}

/* The small inputs are full of the ordinary ones already. */
static json_t *constants_of(const Source *source) {
    json_t *numbers = json_array();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(compiled("(?i)(?<![\\w.])(0x[\\da-f]{1,15}|\\d{1,18}(e\\d\\d?)?)(?![\\de])"),
                  source->code, 0, &match);
    for (; g_match_info_matches(match) && json_array_size(numbers) < MOST_CONSTANTS;
         g_match_info_next(match, NULL)) {
        const char *text = phrase_take(g_match_info_fetch(match, 0));
        double number = g_ascii_strtod(text, NULL);
        if (number > ORDINARY_NUMBER && number < 1e18 && g_hash_table_add(seen, (char *)text))
            json_array_append_new(numbers, json_integer((json_int_t)number));
    }
    return numbers;
}

/* Up on every second rung and down on the others, so that what a larger input leaves behind meets a
 * smaller one. */
static Failure add_ladder(Hidden *hidden, CaseSet *set) {
    g_auto(CaseSet) rising = {0};
    Failure failure = hidden_add(hidden, BATCH_LADDER, NULL, &rising);
    int size = case_set_size(&rising);
    for (int i = 0; i < size; i += 2) case_set_add(set, case_at(&rising, i));
    for (int i = size - 1 - size % 2; i > 0; i -= 2) case_set_add(set, case_at(&rising, i));
    return failure;
}

static Failure add_special(Suite *suite, CaseSet *set) {
    g_autoptr(json_t) numbers = constants_of(&suite->problem->program->source);
    Failure failure = json_array_size(numbers) > 0
                          ? hidden_add(&suite->hidden, BATCH_CONSTANTS,
                                       json_pack("{sO}", "numbers", numbers), set)
                          : NULL;
    return failure ? failure : hidden_add(&suite->hidden, BATCH_LIMITS, NULL, set);
}

static Failure add_generated(Suite *suite, Stage stage, CaseSet *set) {
    Hidden *hidden = &suite->hidden;
    switch (stage) {
    case STAGE_FIRST: return hidden_add(hidden, BATCH_FIRST, NULL, set);
    case STAGE_DENSE: return hidden_add(hidden, BATCH_DENSE, NULL, set);
    case STAGE_SPECIAL: return add_special(suite, set);
    case STAGE_LADDER: return add_ladder(hidden, set);
    case STAGE_LARGEST: return hidden_add(hidden, BATCH_LARGEST, NULL, set);
    case STAGE_SLOWEST:
        if (!suite->slowest_shape) return NULL;
        return hidden_add(hidden, BATCH_SHAPED, json_pack("{si}", "shape", suite->slowest_shape),
                          set);
    default: return NULL;
    }
}

Failure suite_fill(Suite *suite, Stage stage) {
    CaseSet *set = &suite->stages[stage];
    if (set->inputs) return NULL;
    set->enough_s = ENOUGH_S[stage];
    Failure failure = suite->hidden.known ? add_generated(suite, stage, set) : NULL;
    return failure ? failure : case_set_finish(set, suite->problem->program->recipe.directory);
}

Failure suite_init(Suite *suite, Problem *problem) {
    const Page *page = problem->built_in ? &problem->built_in_page : &problem->pasted;
    *suite =
        (Suite){problem, .hidden.generator = {problem->reference, page, problem->built_in != NULL},
                .is_exhaustive = problem->built_in && !page->constraints};
    if (problem->tried.examples)
        add_example(suite, STAGE_EXAMPLES, example_at(problem->tried.examples, 0), CASE_EXAMPLE);
    else add_examples(suite);
    if (!problem->tried.examples && !suite->is_exhaustive) {
        suite->hidden.reason = plain_obstacle(suite);
        hidden_avoid(&suite->hidden, &suite->stages[STAGE_EXAMPLES]);
    }
    Failure failure = suite_fill(suite, STAGE_EXAMPLES);
    if (!failure) failure = suite_fill(suite, STAGE_FIRST);
    return failure ? failure : suite_fill(suite, STAGE_LADDER);
}

int suite_size(const Suite *suite) {
    int count = 0;
    for (Stage stage = 0; stage < STAGE_SLOWEST; stage++)
        for (int i = 0; i < case_set_size(&suite->stages[stage]); i++)
            count += case_at(&suite->stages[stage], i)->origin != CASE_REPEATED;
    return count;
}

void suite_release(Suite *suite) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) case_set_release(&suite->stages[stage]);
    hidden_release(&suite->hidden);
}
