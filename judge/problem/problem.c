#include "problem/problem.h"

#include <string.h>

#include "system/files.h"

typedef struct {
    Problem *problem;
    const ProblemRequest *request;
    const Program *program;
    Candidates candidates;
    Reference own;    /* NAME.py */
    bool is_presumed; /* the page may be a namesake's, with other bounds */
} Resolver;

static int size_of(const Page *page) {
    return page->examples ? (int)page->examples->len : 0;
}

static const Example *find_input(const Page *page, const json_t *input) {
    for (int i = 0; i < size_of(page); i++)
        if (json_equal(example_at(page->examples, i)->input, input))
            return example_at(page->examples, i);
    return NULL;
}

static Reference reference_at(const Resolver *resolver, const char *path) {
    Reference reference = resolver->own;
    reference.path = path;
    const char *code = path ? read_part(path, 0, MAX_SOURCE_BYTES, NULL) : "";
    /* Python is not started for a reference that has nothing to say about a wrong answer. */
    reference.may_review = matches("(?m)^(def +)?(check|explain)\\b", code);
    reference.only_checks = reference.may_review && !matches("(?m)^class\\b", code);
    return reference;
}

static Failure answer_if_needed(const Reference *reference, const Page *page) {
    for (int i = 0; reference->path && i < size_of(page); i++)
        if (!example_at(page->examples, i)->expected)
            return reference_answer(reference, page->examples);
    return NULL;
}

static Failure read_tried_input(Problem *problem, const char *input) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool is_path = *input == '@' || (!matches("^\\s*[-\\d.]+\\s*$", input) &&
                                     g_file_test(input, G_FILE_TEST_IS_REGULAR));
    if (!is_path) g_string_assign(text, input);
    Failure failure =
        is_path ? read_user_file(input + (*input == '@'), MAX_CASE_FILE_BYTES, text) : NULL;
    if (!matches("(?i)^\\s*input\\s*:", text->str)) g_string_prepend(text, "Input: ");
    if (!failure) failure = page_parse(&problem->tried, text->str, INPUT_OPTION);
    return failure || size_of(&problem->tried) == 1 ? failure : "--input takes one input";
}

static void adopt(Resolver *resolver, const BuiltIn *built_in) {
    Problem *problem = resolver->problem;
    const Page *ordering =
        problem->pasted.has_compare_line ? &problem->pasted : &problem->built_in_page;
    problem->built_in = built_in;
    problem->reference = reference_at(resolver, built_in_reference(built_in));
    problem->interface.comparison = (Comparison){.order = ordering->order};
}

/* Different problems share a prototype. So unless the page says which it is, the built-in one joins
 * only a page that has no Constraints of its own, and whose examples it agrees with. */
static bool may_join(Resolver *resolver, Identity identity) {
    Problem *problem = resolver->problem;
    if (!identity.problem || identity.function != interface_entry(&problem->interface)->function ||
        page_read(&problem->built_in_page, built_in_page(identity.problem)))
        return false;
    for (int i = 0; i < size_of(&problem->built_in_page); i++)
        if (interface_check(&problem->interface, example_at(problem->built_in_page.examples, i)))
            return false;
    if (identity.is_stated) return true;
    if (problem->pasted.constraints) return false;
    Interface strict = problem->interface;
    strict.comparison = (Comparison){.order = problem->built_in_page.order};
    Reference reference = reference_at(resolver, built_in_reference(identity.problem));
    reference.interface = &strict;
    return !reference_answer(&reference, problem->pasted.examples);
}

static Failure use_pasted(Resolver *resolver, const char *path) {
    Problem *problem = resolver->problem;
    Failure failure = page_read(&problem->pasted, path);
    if (!failure)
        failure = interface_bind(&problem->interface, resolver->candidates, &problem->pasted);
    if (!failure)
        failure = page_take_ruling(&problem->pasted, problem->pasted.number,
                                   interface_entry(&problem->interface)->name);
    if (failure) return failure;
    interface_read_comparison(&problem->interface, &problem->pasted);
    problem->title =
        say("%s, from %s", interface_entry(&problem->interface)->name, printable(path));
    failure = answer_if_needed(&resolver->own, &problem->pasted);
    Identity identity = identify((Clues){problem->catalogue, resolver->candidates,
                                         resolver->request->problem, &problem->pasted});
    if (failure || !may_join(resolver, identity)) return failure;
    adopt(resolver, identity.problem);
    resolver->is_presumed = !identity.is_stated;
    problem->title = say("%s and %s", built_in_title(identity.problem), printable(path));
    return answer_if_needed(&problem->reference, &problem->pasted);
}

/* LeetCode's driver converts one kind of integer to another, and some templates have changed so. */
static bool differs_only_in_integers(const BuiltIn *built_in, const Function *function) {
    const GRegex *integer = compiled("\\b(unsigned long long|unsigned|long long|bool)\\b(?!\\*)");
    const char *ours =
        phrase_take(g_regex_replace(integer, built_in_types(built_in), -1, 0, "int", 0, NULL));
    return g_str_equal(ours, phrase_take(g_regex_replace(integer, unnamed_prototype_text(function),
                                                         -1, 0, "int", 0, NULL)));
}

static Failure use_built_in(Resolver *resolver) {
    Problem *problem = resolver->problem;
    const char *source = resolver->program->source.path;
    Identity identity =
        identify((Clues){problem->catalogue, resolver->candidates, resolver->request->problem});
    if (!identity.problem && problem->tried.examples) {
        Failure failure =
            interface_bind(&problem->interface, resolver->candidates, &problem->tried);
        problem->title = failure ? NULL : interface_entry(&problem->interface)->name;
        return failure;
    }
    const char *paste =
        say("paste the problem's page into %s", printable(sibling_path(source, ".txt")));
    if (identity.doubt)
        return strstr(identity.doubt, "paste")
                   ? identity.doubt
                   : say("%s. For a problem that is not built in, %s", identity.doubt, paste);
    if (!identity.problem)
        return say("no cases for %s: %s, or solve a built-in problem (--list shows them)",
                   printable(source), paste);

    problem->title = built_in_title(identity.problem);
    problem->built_in = identity.problem;
    bool is_callable = built_in_is_class(identity.problem)
                           ? g_str_equal(identity.problem->function, identity.function->name)
                           : differs_only_in_integers(identity.problem, identity.function);
    if (!is_callable) problem->misdeclared = identity.function;
    Failure failure = page_read(&problem->built_in_page, built_in_page(identity.problem));
    if (failure || problem->misdeclared) return failure;
    resolver->candidates.requested = identity.function->name;
    failure = interface_bind(&problem->interface, resolver->candidates, &problem->built_in_page);
    adopt(resolver, identity.problem);
    return failure ? say("the file does not fit %s, for which LeetCode calls:\n  %s",
                         problem->title, printable_lines(identity.problem->prototypes))
                   : NULL;
}

static void add_case(Problem *problem, Stage stage, const Example *example, CaseOrigin origin) {
    g_autoptr(Case) each = case_new(&problem->interface, example);
    each->origin = origin;
    case_set_add(&problem->stages[stage], each);
}

/* Leaves the expected answer NULL if nothing knows it. */
static Failure add_tried_input(Resolver *resolver) {
    Problem *problem = resolver->problem;
    Example *tried = example_at(problem->tried.examples, 0);
    Failure failure = interface_check(&problem->interface, tried);
    if (failure) return failure;
    const Example *known = find_input(&problem->pasted, tried->input);
    if (!known) known = find_input(&problem->built_in_page, tried->input);
    if (known && !tried->expected) {
        tried->expected = json_incref(known->expected);
        tried->also_right = json_incref(known->also_right);
        tried->is_from_reference = known->is_from_reference;
    }
    failure = answer_if_needed(&resolver->own, &problem->tried);
    if (!failure && problem->built_in)
        failure = answer_if_needed(&problem->reference, &problem->tried);
    if (!failure) add_case(problem, STAGE_EXAMPLES, tried, CASE_EXAMPLE);
    return failure;
}

static Failure add_all_cases(Resolver *resolver) {
    Problem *problem = resolver->problem;
    const Page *pasted = &problem->pasted, *built_in = &problem->built_in_page;
    for (int i = 0; i < size_of(pasted); i++)
        add_case(problem, STAGE_EXAMPLES, example_at(pasted->examples, i), CASE_EXAMPLE);
    /* A built-in problem without Constraints has all of its inputs for examples. */
    bool is_exhaustive = problem->built_in && !built_in->constraints;
    for (int i = 0; (is_exhaustive || !resolver->is_presumed) && i < size_of(built_in); i++)
        if (!find_input(pasted, example_at(built_in->examples, i)->input))
            add_case(problem, STAGE_EXAMPLES, example_at(built_in->examples, i), CASE_EXAMPLE);

    /* A few examples can miss what LeetCode's many cases would show: state that one call leaves to
     * the next, or a block that only a global holds. Running them twice shows both. */
    bool repeats =
        (!problem->built_in || (resolver->is_presumed && !is_exhaustive)) &&
        (interface_is_class(&problem->interface) || program_has_state(resolver->program));
    for (int i = 0; repeats && i < 2 * size_of(pasted); i++)
        add_case(problem, STAGE_SMALL, example_at(pasted->examples, i % size_of(pasted)),
                 CASE_REPEATED);

    problem->generator = (Generator){&problem->reference, problem->built_in ? built_in : pasted,
                                     problem->built_in != NULL};
    if (is_exhaustive) return NULL;
    if (resolver->is_presumed)
        problem->generation.reason =
            say("nothing says that the page is problem %d, whose hidden tests --problem %d adds",
                problem->built_in->number, problem->built_in->number);
    if (resolver->request->examples_only) problem->generation.reason = "--examples-only was given";
    if (problem->generation.reason) return NULL;
    return hidden_generate(&problem->generator, &problem->stages[STAGE_SMALL],
                           &problem->stages[STAGE_LARGEST], &problem->generation);
}

Failure problem_init(Problem *problem, const ProblemRequest *request, const Program *program,
                     Python *python) {
    *problem = (Problem){0};
    Resolver resolver = {.problem = problem,
                         .request = request,
                         .program = program,
                         .candidates = {program->functions, &program->source, request->function},
                         .own = {.python = python, .interface = &problem->interface}};
    problem->reference = resolver.own =
        reference_at(&resolver, existing_sibling(program->source.path, ".py"));
    const char *pasted =
        request->cases ? request->cases : existing_sibling(program->source.path, ".txt");
    Failure failure = catalogue_read(&problem->catalogue, NULL);
    if (!failure && request->input) failure = read_tried_input(problem, request->input);
    if (!failure) failure = pasted ? use_pasted(&resolver, pasted) : use_built_in(&resolver);
    if (failure || problem->misdeclared) return failure;
    if (!problem->built_in) page_release(&problem->built_in_page);

    failure = request->input ? add_tried_input(&resolver) : add_all_cases(&resolver);
    problem->stages[STAGE_SMALL].is_extra = true;
    for (Stage stage = 0; !failure && stage < STAGE_COUNT; stage++)
        failure = case_set_finish(&problem->stages[stage], program->recipe.directory);
    return failure;
}

void problem_release(Problem *problem) {
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) case_set_release(&problem->stages[stage]);
    page_release(&problem->pasted);
    page_release(&problem->built_in_page);
    page_release(&problem->tried);
    g_clear_pointer(&problem->catalogue, g_array_unref);
}
