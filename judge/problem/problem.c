#include "problem/problem.h"

#include "system/files.h"

const Example *page_find_input(const Page *page, const json_t *input) {
    for (int i = 0; i < page_size(page); i++)
        if (json_equal(example_at(page->examples, i)->input, input))
            return example_at(page->examples, i);
    return NULL;
}

/* One that has not looked at its files yet. */
static Reference reference_at(const Problem *problem, const char *hooks, const char *solver) {
    return (Reference){problem->own.session,
                       &problem->interface,
                       problem->program->recipe.directory,
                       problem->files,
                       hooks,
                       solver};
}

static Clues clues_of(const Problem *problem, const Page *page) {
    const Program *program = problem->program;
    Candidates candidates = {program->functions, &program->source, problem->request->function};
    return (Clues){problem->catalogue, candidates, problem->request->problem, page};
}

/* `function` may be NULL. */
static Failure bind_to(Problem *problem, const Page *page, const Function *function) {
    Candidates candidates = clues_of(problem, page).candidates;
    if (function) candidates.requested = function->name;
    return interface_bind(&problem->interface, candidates, page);
}

static bool lacks_an_answer(const Page *page) {
    for (int i = 0; i < page_size(page); i++)
        if (!example_at(page->examples, i)->expected) return true;
    return false;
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
    return failure || page_size(&problem->tried) == 1 ? failure : "--input takes one input";
}

/* LeetCode's driver converts one kind of integer to another, and some templates have changed so. */
static bool differs_only_in_integers(const BuiltIn *built_in, const Function *function) {
    const GRegex *integer = compiled("\\b(unsigned long long|unsigned|long long|bool)\\b(?!\\*)");
    const char *ours =
        phrase_take(g_regex_replace(integer, built_in_types(built_in), -1, 0, "int", 0, NULL));
    return g_str_equal(ours, phrase_take(g_regex_replace(integer, unnamed_prototype_text(function),
                                                         -1, 0, "int", 0, NULL)));
}

static bool is_callable(Identity identity) {
    return built_in_is_class(identity.problem)
               ? g_str_equal(identity.problem->function, identity.function->name)
               : differs_only_in_integers(identity.problem, identity.function);
}

static void adopt(Problem *problem, const BuiltIn *built_in) {
    const Page *ordering =
        problem->pasted.has_compare_line ? &problem->pasted : &problem->built_in_page;
    problem->built_in = built_in;
    problem->standard = reference_at(problem, built_in_reference(built_in), NULL);
    problem->reference = &problem->standard;
    problem->interface.comparison = (Comparison){.order = ordering->order};
}

static Failure use_built_in(Problem *problem, Identity identity) {
    page_release(&problem->pasted);
    page_release(&problem->built_in_page);
    problem->pasted = (Page){0};
    problem->title = built_in_title(identity.problem);
    problem->built_in = identity.problem;
    if (!is_callable(identity)) problem->misdeclared = identity.function;
    Failure failure = page_read(&problem->built_in_page, built_in_page(identity.problem));
    if (failure || problem->misdeclared) return failure;

    failure = bind_to(problem, &problem->built_in_page, identity.function);
    adopt(problem, identity.problem);
    return failure ? say("the file does not fit %s, for which LeetCode calls:\n  %s",
                         problem->title, printable_lines(identity.problem->prototypes))
                   : NULL;
}

/* Whether the built-in problem takes the bound interface, and gives the page's answers. */
static bool suits(Problem *problem, Identity identity) {
    Page *built_in = &problem->built_in_page;
    if (!identity.problem || identity.function != interface_entry(&problem->interface)->function)
        return false;
    if (!built_in->examples && page_read(built_in, built_in_page(identity.problem))) return false;
    for (int i = 0; i < page_size(built_in); i++)
        if (interface_check(&problem->interface, example_at(built_in->examples, i))) return false;
    if (identity.is_stated) return true;

    Interface strict = problem->interface;
    strict.comparison = (Comparison){.order = built_in->order};
    Reference reference = reference_at(problem, built_in_reference(identity.problem), NULL);
    reference.interface = &strict;
    return !reference_answer(&reference, problem->pasted.examples);
}

static Failure take_ruling(Problem *problem) {
    Page *page = &problem->pasted;
    const char *name = interface_entry(&problem->interface)->name;
    Failure failure = page_take_ruling(page, stated_number(clues_of(problem, page)), name);
    /* The number of a file or a folder may be a day's or an attempt's. */
    return failure || page->ruling.number || page->number ? failure
                                                          : page_take_ruling(page, 0, name);
}

/* For `pasted`, once it is read. */
static Failure use_page(Problem *problem, const char *path) {
    Page *page = &problem->pasted;
    Identity identity = identify(clues_of(problem, page));
    Failure failure = bind_to(problem, page, NULL);
    if (failure && identity.problem && !is_callable(identity))
        return use_built_in(problem, identity);
    if (failure && identity.problem && !bind_to(problem, page, identity.function)) failure = NULL;
    if (!failure) failure = take_ruling(problem);
    if (failure) return failure;
    interface_read_comparison(&problem->interface, page);
    problem->title =
        say("%s, from %s", interface_entry(&problem->interface)->name, printable(path));
    if (lacks_an_answer(page)) reference_answer(&problem->own, page->examples);

    /* Different problems share a prototype. So unless the page says which it is, the built-in one
     * joins only a page that has no Constraints of its own. */
    if ((page->constraints && !identity.is_stated) || !suits(problem, identity)) return NULL;
    adopt(problem, identity.problem);
    problem->is_presumed = !identity.is_stated;
    problem->title = say("%s and %s", built_in_title(identity.problem), printable(path));
    return lacks_an_answer(page) ? reference_answer(problem->reference, page->examples) : NULL;
}

static Failure use_page_at(Problem *problem, const char *path) {
    g_ptr_array_add(problem->files, (char *)path);
    Failure failure = page_read(&problem->pasted, path);
    return failure ? failure : use_page(problem, path);
}

static Failure consult_library(Problem *problem, const Page *page) {
    const char *library = problem->request->library;
    if (!library || problem->shelf.number) return NULL;
    return library_find(library, stated_number(clues_of(problem, page)), problem->program,
                        &problem->shelf);
}

static Failure why_no_page(const Problem *problem, Identity identity) {
    const char *source = problem->program->source.path, *library = problem->request->library;
    const char *paste =
        say("paste the problem's page into %s", printable(sibling_path(source, ".txt")));
    if (identity.doubt_lists_choices) return identity.doubt;
    if (library && (!identity.doubt || !identity.function))
        return say("the library %s has no page for %s: start the file with \"// NUMBER.\", or %s",
                   printable(library), printable(source), paste);
    if (identity.doubt)
        return say("%s. For a problem that is not built in, %s", identity.doubt, paste);
    return say("no cases for %s: %s, or solve a built-in problem (--list shows them)",
               printable(source), paste);
}

/* Without a page of the user's own, in the order of sources.h. */
static Failure look_around(Problem *problem) {
    Failure failure = NULL;
    const char *nearby = find_nearby_page(&problem->program->source, &problem->pasted, &failure);
    bool is_readable = nearby && !failure;
    Identity identity = identify(clues_of(problem, is_readable ? &problem->pasted : NULL));
    bool may_be_a_namesake = is_readable && identity.problem && !identity.is_stated &&
                             identity.problem->shares_name &&
                             !bind_to(problem, &problem->pasted, NULL) && !suits(problem, identity);
    if (identity.problem && !may_be_a_namesake) return use_built_in(problem, identity);
    if (nearby) return failure ? failure : use_page(problem, nearby);

    failure = consult_library(problem, NULL);
    if (failure || problem->shelf.page)
        return failure ? failure : use_page_at(problem, problem->shelf.page);
    if (!problem->tried.examples) return why_no_page(problem, identity);
    failure = bind_to(problem, &problem->tried, NULL);
    problem->title = failure ? NULL : interface_entry(&problem->interface)->name;
    return failure;
}

/* Takes the first of its solutions that agrees with the page. */
static Failure use_library_solution(Problem *problem, GArray *examples) {
    Failure failure = consult_library(problem, &problem->pasted);
    Reference without = problem->own;
    for (int i = 0; !failure && i < problem->shelf.solution_count; i++) {
        problem->own = reference_at(problem, without.hooks_path, problem->shelf.solutions[i]);
        Failure broken = reference_answer(&problem->own, examples);
        if (!problem->spare_failure || !broken) problem->spare_failure = broken;
        if (!broken) return NULL;
        reference_release(&problem->own);
    }
    problem->own = without;
    problem->shelf.solution_count = 0;
    return failure;
}

/* Holds the user's reference against the examples, before it is trusted with other inputs. */
static Failure settle_reference(Problem *problem) {
    const ProblemRequest *request = problem->request;
    const Page *page = problem->pasted.examples ? &problem->pasted : &problem->built_in_page;
    if (!page->examples) page = &problem->tried;
    Reference *own = &problem->own;
    bool generates = !problem->built_in && !request->examples_only && !request->input;
    bool is_named = request->reference || own_files(problem->program->source.path, request).solver;
    bool is_needed = own->failure || is_named || request->input ||
                     (generates && (page->constraints || reference_hooks(own)->has_inputs));
    if (is_needed && (generates || is_named)) reference_answer(own, page->examples);
    if (!problem->built_in && !reference_solver(own) && !own->failure)
        return use_library_solution(problem, page->examples);
    if (!is_needed) problem->spare_failure = g_steal_pointer(&own->failure);
    problem->shelf.solution_count = 0;
    return NULL;
}

/* Leaves the expected answer NULL if nothing knows it. */
static Failure answer_tried_input(Problem *problem) {
    Example *tried = example_at(problem->tried.examples, 0);
    const Example *known = page_find_input(&problem->pasted, tried->input);
    if (!known) known = page_find_input(&problem->built_in_page, tried->input);
    if (known && !tried->expected) {
        tried->expected = json_incref(known->expected);
        tried->also_right = json_incref(known->also_right);
        tried->is_from_reference = known->is_from_reference;
    }
    if (!tried->expected) reference_answer(&problem->own, problem->tried.examples);
    return !tried->expected && problem->built_in
               ? reference_answer(problem->reference, problem->tried.examples)
               : NULL;
}

Failure problem_init(Problem *problem, const ProblemRequest *request, const Program *program,
                     Session *session) {
    *problem = (Problem){request, program, .reference = &problem->own, .own.session = session,
                         .files = g_ptr_array_new()};
    OwnFiles own = own_files(program->source.path, request);
    problem->own = reference_at(problem, own.hooks, own.solver);
    Failure failure = catalogue_read(&problem->catalogue, NULL);
    if (!failure && request->input) failure = read_tried_input(problem, request->input);
    if (!failure) failure = own.page ? use_page_at(problem, own.page) : look_around(problem);
    if (failure || problem->misdeclared) return failure;
    if (!problem->built_in) page_release(&problem->built_in_page);
    if (request->input)
        failure = interface_check(&problem->interface, example_at(problem->tried.examples, 0));
    if (!failure) failure = settle_reference(problem);
    return failure || !request->input ? failure : answer_tried_input(problem);
}

const char *problem_dissent(Problem *problem, const Case *on) {
    g_auto(CaseSet) alone = {0};
    case_set_add(&alone, on);
    for (int i = 0; on->is_from_reference && i < problem->shelf.solution_count; i++) {
        const char *path = problem->shelf.solutions[i];
        if (path == reference_solver(&problem->own) || !case_expected(on)) continue;
        Reference other = reference_at(problem, NULL, path);
        g_auto(Replies) replies = {0};
        if (!problem->pasted.examples || !reference_answer(&other, problem->pasted.examples))
            reference_solve(&other, &alone, EXAMPLE_STEPS, &replies);
        reference_release(&other);
        const json_t *answer = replies.count ? replies.to[0].answer : NULL;
        if (answer && answer_match(&problem->interface, case_input(on), answer, case_expected(on),
                                   NULL) == MATCH_NONE)
            return path;
    }
    return NULL;
}

void problem_release(Problem *problem) {
    reference_release(&problem->own);
    page_release(&problem->pasted);
    page_release(&problem->built_in_page);
    page_release(&problem->tried);
    g_clear_pointer(&problem->catalogue, g_array_unref);
    g_clear_pointer(&problem->files, g_ptr_array_unref);
}
