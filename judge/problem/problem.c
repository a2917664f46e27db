#include "problem/problem.h"

#include "system/files.h"

typedef struct {
    Problem *problem;
    const ProblemRequest *request;
    Candidates candidates;
    CaseFile tried, built_in_cases;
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
    return (Reference){path, resolver->request->directory, resolver->problem->entry,
                       &resolver->problem->signature};
}

static const Case *find_input(const GArray *cases, const json_t *input) {
    for (int i = 0; cases && i < (int)cases->len; i++)
        if (json_equal(case_at(cases, i)->input, input)) return case_at(cases, i);
    return NULL;
}

/* Whether the built-in problem accepts every answer that the pasted examples give. */
static Failure check_agreement(Resolver *resolver, bool *agrees) {
    const Problem *problem = resolver->problem;
    const GArray *known = resolver->built_in_cases.cases;
    g_autoptr(GArray) asked = g_array_copy(problem->file.cases); /* borrows all but `expected` */
    g_array_set_clear_func(asked, NULL);
    for (int i = 0; i < (int)asked->len; i++) {
        const Case *same = find_input(known, case_at(asked, i)->input);
        case_at(asked, i)->expected = same ? json_incref(same->expected) : NULL;
    }
    Reference reference = reference_at(resolver, resolver->built_in->reference);
    Failure failure = NULL;
    /* An input that the reference turns down belongs to some other problem. */
    *agrees = !reference_answer(&reference, asked);
    g_autoptr(GArray) doubts = g_array_new(false, false, sizeof(Doubt));
    for (int i = 0; *agrees && i < (int)asked->len; i++) {
        Doubt doubt = {case_at(asked, i), problem_case(problem, i)->expected};
        if (doubt.answer &&
            !answers_match(doubt.answer, doubt.example->expected,
                           signature_answer(&problem->signature), case_at(known, 0)->order))
            g_array_append_val(doubts, doubt);
    }
    if (*agrees && doubts->len > 0) {
        Review review;
        failure = reference_review(&reference, doubts, &review);
        *agrees = review.accepted == doubts->len;
    }
    for (int i = 0; i < (int)asked->len; i++) {
        if (*agrees && !problem_case(problem, i)->expected)
            case_at(problem->file.cases, i)->expected = json_incref(case_at(asked, i)->expected);
        json_decref(case_at(asked, i)->expected);
    }
    return failure;
}

static Failure join_built_in(Resolver *resolver) {
    Problem *problem = resolver->problem;
    bool agrees = false;
    Failure failure = cases_read(&resolver->built_in_cases, resolver->built_in->cases);
    if (failure) return failure;
    const GArray *known = resolver->built_in_cases.cases;
    if (!signature_check(problem->entry, &problem->signature, case_at(known, 0)))
        failure = check_agreement(resolver, &agrees);
    if (!agrees) {
        resolver->built_in = NULL;
        return failure;
    }
    problem->title =
        say("%s and %s", built_in_title(resolver->built_in), problem_case(problem, 0)->file);
    for (int i = 0; i < problem_size(problem) && !problem->file.has_compare_line; i++)
        case_at(problem->file.cases, i)->order = case_at(known, 0)->order;
    for (int i = 0; i < (int)known->len; i++)
        if (!find_input(problem->file.cases, case_at(known, i)->input))
            cases_append_copy(problem->file.cases, case_at(known, i));
    return NULL;
}

static Failure use_pasted(Resolver *resolver, const char *path) {
    Problem *problem = resolver->problem;
    Failure failure = cases_read(&problem->file, path);
    if (failure) {
        Failure design = entry_design_refusal(resolver->candidates.functions);
        return design ? design : failure;
    }
    failure = entry_fitting(resolver->candidates, problem->file.cases, &problem->entry,
                            &problem->signature);
    if (failure) return failure;
    problem->title = say("%s, from %s", problem->entry->name, printable(path));
    Reference own = reference_at(resolver, resolver->own_reference);
    if (own.path) failure = reference_answer(&own, problem->file.cases);
    resolver->built_in = catalogue_match(problem->catalogue, problem->entry);
    int pasted_count = problem_size(problem);
    if (!failure && resolver->built_in) failure = join_built_in(resolver);

    for (int i = 0; !failure && i < pasted_count; i++) {
        const Case *example = problem_case(problem, i);
        if (!example->expected)
            failure = say("%s: this Input has no Output. Add one, or put a Python solution in %s",
                          case_place(example, example->input_line),
                          printable(sibling_path(resolver->request->source_path, ".py")));
    }
    return failure;
}

static Failure use_built_in(Resolver *resolver) {
    Problem *problem = resolver->problem;
    const char *cases_path = printable(sibling_path(resolver->request->source_path, ".txt"));
    Failure failure = entry_built_in(resolver->candidates, problem->catalogue, &problem->entry);
    if (failure) return failure;
    if (!problem->entry && resolver->tried.cases) {
        failure = entry_fitting(resolver->candidates, resolver->tried.cases, &problem->entry,
                                &problem->signature);
        problem->title = failure ? NULL : problem->entry->name;
        return failure;
    }
    if (!problem->entry) {
        failure = entry_design_refusal(resolver->candidates.functions);
        return failure ? failure
                       : say("no cases for %s: paste the problem's examples into %s, or solve a "
                             "built-in problem (--list shows them)",
                             printable(resolver->request->source_path), cases_path);
    }
    resolver->built_in = catalogue_match(problem->catalogue, problem->entry);
    if (!resolver->built_in)
        problem->misdeclared = catalogue_namesake(problem->catalogue, problem->entry->name);
    problem->title = built_in_title(resolver->built_in ? resolver->built_in : problem->misdeclared);
    failure = cases_read(&problem->file,
                         (resolver->built_in ? resolver->built_in : problem->misdeclared)->cases);
    if (failure || problem->misdeclared) return failure;
    Binding binding = signature_bind(problem->entry, problem->file.cases);
    problem->signature = binding.signature;
    return binding.misfit;
}

/* Leaves `expected` NULL if nothing knows the answer. */
static Failure use_tried_input(Resolver *resolver) {
    Problem *problem = resolver->problem;
    if (resolver->tried.cases->len > 1) return "--input takes one input";
    Case *tried = case_at(resolver->tried.cases, 0);
    Failure failure = signature_check(problem->entry, &problem->signature, tried);
    if (failure) return failure;
    const Case *known = find_input(problem->file.cases, tried->input);
    if (known && !tried->expected) tried->expected = json_incref(known->expected);
    if (problem->file.cases) tried->order = problem_case(problem, 0)->order;
    Reference reference = reference_at(resolver, resolver->own_reference);
    if (!reference.path && resolver->built_in) reference.path = resolver->built_in->reference;
    if (reference.path) failure = reference_answer(&reference, resolver->tried.cases);
    cases_release(&problem->file);
    problem->file.cases = g_array_ref(resolver->tried.cases);
    return failure;
}

/* Python is not started for a reference that has nothing to say about a wrong answer. */
static const char *reviewer_path(const Resolver *resolver) {
    if (resolver->built_in) return resolver->built_in->reference;
    const char *own = resolver->own_reference;
    return own && matches("\\b(check|explain)\\b", read_part(own, 0, MAX_SOURCE_BYTES, NULL))
               ? own
               : NULL;
}

static void tidy_cases(Problem *problem) {
    for (int i = 0; i < problem_size(problem); i++) {
        Case *example = case_at(problem->file.cases, i);
        if (example->also_right &&
            value_misfit(example->also_right, signature_answer(&problem->signature)))
            g_clear_pointer(&example->also_right, json_decref);
        value_trim(example->expected);
        value_trim(example->also_right);
        for (int argument = 0; argument < problem->signature.argument_count; argument++) {
            value_trim(json_array_get(example->input, argument));
            if (json_is_null(json_array_get(example->names, argument)))
                json_array_set_new(
                    example->names, argument,
                    json_string(argument_name(problem->entry, &problem->signature, argument)));
        }
    }
}

Failure problem_init(Problem *problem, const ProblemRequest *request, const GPtrArray *functions) {
    *problem = (Problem){0};
    Resolver resolver = {problem,
                         request,
                         {functions, request->function},
                         .own_reference = existing_sibling(request->source_path, ".py")};
    const char *pasted =
        request->cases_path ? request->cases_path : existing_sibling(request->source_path, ".txt");
    Failure failure = catalogue_read(&problem->catalogue);
    if (!failure && request->input) {
        const char *label = matches("(?i)^\\s*input\\s*:", request->input) ? "" : "Input: ";
        failure = cases_parse(&resolver.tried, say("%s%s", label, request->input), INPUT_OPTION);
    }
    if (!failure) failure = pasted ? use_pasted(&resolver, pasted) : use_built_in(&resolver);
    problem->is_built_in = resolver.built_in != NULL;
    problem->reviewer = reference_at(&resolver, reviewer_path(&resolver));
    if (!failure && !problem->misdeclared) {
        /* The largest built-in answers are not stored. */
        failure = request->input ? use_tried_input(&resolver)
                                 : reference_answer(&problem->reviewer, problem->file.cases);
        if (!failure) tidy_cases(problem);
    }
    cases_release(&resolver.tried);
    cases_release(&resolver.built_in_cases);
    return failure;
}

void problem_release(Problem *problem) {
    cases_release(&problem->file);
    g_clear_pointer(&problem->catalogue, g_array_unref);
}
