#include "problem/problem.h"

#include "system/files.h"

typedef struct {
    Problem *problem;
    const ProblemRequest *request;
    Candidates candidates;
    Page tried, built_in_cases;
    const BuiltIn *built_in; /* set only while the cases agree with it */
    const char *own_reference;
} Resolver;

static const char *existing_sibling(const char *source, const char *extension) {
    const char *path = sibling_path(source, extension);
    const char *shouted = sibling_path(source, phrase_take(g_ascii_strup(extension, -1)));
    if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) return path;
    return g_file_test(shouted, G_FILE_TEST_EXISTS) ? shouted : NULL;
}

static Reference reference_at(const Resolver *resolver, const char *path) {
    return (Reference){path, resolver->request->python, &resolver->problem->interface};
}

static Failure answer_if_needed(const Reference *reference, GArray *examples) {
    for (int i = 0; reference->path && i < (int)examples->len; i++)
        if (!example_at(examples, i)->expected) return reference_answer(reference, examples);
    return NULL;
}

static const Example *find_input(const GArray *cases, const json_t *input) {
    for (int i = 0; cases && i < (int)cases->len; i++)
        if (json_equal(example_at(cases, i)->input, input)) return example_at(cases, i);
    return NULL;
}

/* Whether the built-in problem accepts every answer that the pasted examples give. */
static Failure check_agreement(Resolver *resolver, bool *agrees) {
    const Problem *problem = resolver->problem;
    const GArray *known = resolver->built_in_cases.examples;
    g_autoptr(GArray) asked = g_array_copy(problem->page.examples); /* borrows all but `expected` */
    g_array_set_clear_func(asked, NULL);
    for (int i = 0; i < (int)asked->len; i++) {
        const Example *same = find_input(known, example_at(asked, i)->input);
        example_at(asked, i)->expected = same ? json_incref(same->expected) : NULL;
    }
    Reference reference = reference_at(resolver, resolver->built_in->reference);
    Failure failure = NULL;
    /* An input that the reference turns down belongs to some other problem. */
    *agrees = !answer_if_needed(&reference, asked);
    g_auto(CaseSet) known_cases = {0};
    g_autoptr(GArray) doubts = g_array_new(false, false, sizeof(Doubt));
    for (int i = 0; *agrees && i < (int)asked->len; i++) {
        Case *known_case = case_new(&problem->interface, example_at(asked, i));
        case_set_add(&known_cases, known_case);
        case_unref(known_case);
        Doubt doubt = {known_case, example_at(problem->page.examples, i)->expected};
        if (doubt.answer &&
            first_differing_call(&problem->interface, known_case->input, doubt.answer,
                                 known_case->expected, resolver->built_in_cases.order) >= 0)
            g_array_append_val(doubts, doubt);
    }
    if (*agrees && doubts->len > 0) {
        Review review;
        failure = reference_review(&reference, doubts, &review);
        *agrees = review.accepted == doubts->len;
    }
    for (int i = 0; i < (int)asked->len; i++) {
        if (*agrees && !example_at(problem->page.examples, i)->expected)
            example_at(problem->page.examples, i)->expected =
                json_incref(example_at(asked, i)->expected);
        json_decref(example_at(asked, i)->expected);
    }
    return failure;
}

static Failure join_built_in(Resolver *resolver) {
    Problem *problem = resolver->problem;
    bool agrees = false;
    Failure failure = page_read(&resolver->built_in_cases, resolver->built_in->cases);
    if (failure) return failure;
    const GArray *known = resolver->built_in_cases.examples;
    if (!method_check(problem->interface.methods, example_at(known, 0)))
        failure = check_agreement(resolver, &agrees);
    if (!agrees) {
        resolver->built_in = NULL;
        return failure;
    }
    problem->title = say("%s and %s", built_in_title(resolver->built_in),
                         example_at(problem->page.examples, 0)->file);
    problem->interface.comparison =
        (Comparison){.order = problem->page.has_compare_line ? problem->page.order
                                                             : resolver->built_in_cases.order};
    for (int i = 0; i < (int)known->len; i++)
        if (!find_input(problem->page.examples, example_at(known, i)->input))
            examples_append_copy(problem->page.examples, example_at(known, i));
    return NULL;
}

static Failure use_pasted(Resolver *resolver, const char *path) {
    Problem *problem = resolver->problem;
    Failure failure = page_read(&problem->page, path);
    if (!failure)
        failure = interface_bind(&problem->interface, resolver->candidates, &problem->page);
    if (failure) return failure;
    problem->title =
        say("%s, from %s", interface_entry(&problem->interface)->name, printable(path));
    Reference own = reference_at(resolver, resolver->own_reference);
    interface_read_comparison(&problem->interface, &problem->page);
    failure = answer_if_needed(&own, problem->page.examples);
    resolver->built_in =
        catalogue_match(problem->catalogue, problem->interface.methods[0].function);

    if (!failure && resolver->built_in) failure = join_built_in(resolver);

    return failure;
}

static Failure use_built_in(Resolver *resolver) {
    Problem *problem = resolver->problem;
    const char *cases_path = printable(sibling_path(resolver->request->source_path, ".txt"));
    Failure failure = entry_built_in(resolver->candidates, problem->catalogue,
                                     &problem->interface.methods[0].function);
    if (failure) return failure;
    if (!problem->interface.methods[0].function && resolver->tried.examples) {
        failure = interface_bind(&problem->interface, resolver->candidates, &resolver->tried);
        problem->title = failure ? NULL : problem->interface.methods[0].function->name;
        return failure;
    }
    if (!problem->interface.methods[0].function) {
        return say("no cases for %s: paste the problem's examples into %s, or solve a "
                   "built-in problem (--list shows them)",
                   printable(resolver->request->source_path), cases_path);
    }
    resolver->built_in =
        catalogue_match(problem->catalogue, problem->interface.methods[0].function);
    if (!resolver->built_in)
        problem->misdeclared =
            catalogue_namesake(problem->catalogue, problem->interface.methods[0].function->name);
    problem->title = built_in_title(resolver->built_in ? resolver->built_in : problem->misdeclared);
    failure = page_read(&problem->page,
                        (resolver->built_in ? resolver->built_in : problem->misdeclared)->cases);
    if (failure || problem->misdeclared) return failure;
    Binding binding =
        method_bind(problem->interface.methods[0].function, ROLE_FUNCTION, problem->page.examples);
    problem->interface.methods[0] = binding.method;
    problem->interface.comparison.order = problem->page.order;
    return binding.misfit;
}

/* Leaves `expected` NULL if nothing knows the answer. */
static Failure use_tried_input(Resolver *resolver) {
    Problem *problem = resolver->problem;
    if (resolver->tried.examples->len > 1) return "--input takes one input";
    Example *tried = example_at(resolver->tried.examples, 0);
    Failure failure = interface_check(&problem->interface, tried);
    if (failure) return failure;
    const Example *known = find_input(problem->page.examples, tried->input);
    if (known && !tried->expected) {
        tried->expected = json_incref(known->expected);
        tried->also_right = json_incref(known->also_right);
        tried->is_from_reference = known->is_from_reference;
    }

    Reference reference = reference_at(resolver, resolver->own_reference);
    if (!reference.path && resolver->built_in) reference.path = resolver->built_in->reference;
    failure = answer_if_needed(&reference, resolver->tried.examples);
    page_release(&problem->page);
    problem->page.examples = g_array_ref(resolver->tried.examples);
    return failure;
}

/* Python is not started for a reference that has nothing to say about a wrong answer. */
static Reference chosen_reference(const Resolver *resolver) {
    Reference reference = reference_at(resolver, resolver->built_in ? resolver->built_in->reference
                                                                    : resolver->own_reference);
    reference.may_review =
        reference.path &&
        matches("\\b(check|explain)\\b", read_part(reference.path, 0, MAX_SOURCE_BYTES, NULL));
    return reference;
}

static void add_case(Problem *problem, Stage stage, const Example *example, CaseOrigin origin) {
    g_autoptr(Case) each = case_new(&problem->interface, example);
    each->origin = origin;
    case_set_add(&problem->stages[stage], each);
}

static Failure make_cases(Problem *problem, const ProblemRequest *request) {
    const GArray *examples = problem->page.examples;
    for (int i = 0; i < (int)examples->len; i++)
        add_case(problem, STAGE_EXAMPLES, example_at(examples, i), CASE_EXAMPLE);
    /* A few examples can miss what LeetCode's many cases would show: state that one call leaves to
     * the next, or a block that only a global holds. Running them twice shows both. */
    bool repeats = (request->has_state || interface_is_class(&problem->interface)) &&
                   !request->input && !problem->is_built_in;
    for (int i = 0; repeats && i < 2 * (int)examples->len; i++)
        add_case(problem, STAGE_SMALL, example_at(examples, i % (int)examples->len), CASE_REPEATED);
    problem->stages[STAGE_SMALL].is_extra = true;
    Failure failure = NULL;
    for (Stage stage = 0; !failure && stage < STAGE_COUNT; stage++)
        failure = case_set_finish(&problem->stages[stage], request->directory);
    return failure;
}

Failure problem_init(Problem *problem, const ProblemRequest *request, const Program *program) {
    *problem = (Problem){.interface.method_count = 1};
    Resolver resolver = {problem,
                         request,
                         {program->functions, &program->source, request->function},
                         .own_reference = existing_sibling(request->source_path, ".py")};
    const char *pasted =
        request->cases_path ? request->cases_path : existing_sibling(request->source_path, ".txt");
    Failure failure = catalogue_read(&problem->catalogue);
    if (!failure && request->input) {
        const char *label = matches("(?i)^\\s*input\\s*:", request->input) ? "" : "Input: ";
        failure = page_parse(&resolver.tried, say("%s%s", label, request->input), INPUT_OPTION);
    }
    if (!failure) failure = pasted ? use_pasted(&resolver, pasted) : use_built_in(&resolver);
    problem->is_built_in = resolver.built_in != NULL;
    problem->reference = chosen_reference(&resolver);
    if (!failure && !problem->misdeclared) {
        /* The largest built-in answers are not stored. */
        if (request->input) failure = use_tried_input(&resolver);
        else if (problem->is_built_in)
            failure = answer_if_needed(&problem->reference, problem->page.examples);
        if (!failure) failure = make_cases(problem, request);
    }
    page_release(&resolver.tried);
    page_release(&resolver.built_in_cases);
    return failure;
}

void problem_release(Problem *problem) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) case_set_release(&problem->stages[stage]);
    page_release(&problem->page);
    g_clear_pointer(&problem->catalogue, g_array_unref);
}
