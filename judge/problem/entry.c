#include "problem/entry.h"

#include <string.h>

#include "compile/supplied.h"
#include "problem/classes.h"

static bool is_main(const Function *function) {
    return strcmp(function->name, "main") == 0;
}

static bool returns_nothing(const Function *function) {
    return function->returned.is_supported && function->returned.base == ELEMENT_VOID;
}

/* Whether its calls are a test's, like main's. `suitable` holds the functions that could be the
 * solution by their prototype. */
static bool is_harness(const Function *function, const GPtrArray *suitable) {
    if (is_main(function) || function->parameter_count == 0) return true;
    return returns_nothing(function) && function->callers->len > 0 &&
           !g_ptr_array_find((GPtrArray *)suitable, function, NULL);
}

/* A trie's own methods call its constructor for each new node. */
static bool is_own_method(const Function *caller, const Function *constructor) {
    const char *prefix = capture("^(\\w+)Create$", constructor->name, 1);
    return prefix && (g_str_has_prefix(caller->name, prefix) || caller->callers->len > 0);
}

/* The entry is called by nothing but a harness, or by helpers that it calls itself. */
static bool is_candidate(Candidates candidates, const Function *function,
                         const GPtrArray *suitable) {
    if (candidates.requested) return strcmp(function->name, candidates.requested) == 0;
    if (is_main(function)) return false;
    g_autoptr(GHashTable) callers = function_callers(function);
    bool is_recursive = g_hash_table_contains(callers, function);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, callers);
    for (void *caller = NULL; g_hash_table_iter_next(&iterator, &caller, NULL);) {
        if (is_harness(caller, suitable) || is_own_method(caller, function)) continue;
        g_autoptr(GHashTable) theirs = is_recursive ? function_callers(caller) : NULL;
        if (!theirs || !g_hash_table_contains(theirs, function)) return false;
    }
    return true;
}

static Failure check_request(Candidates candidates) {
    if (!candidates.requested || functions_find(candidates.functions, candidates.requested))
        return NULL;
    return say("the file defines no function named %s", printable(candidates.requested));
}

/* An unused printList fits a list's examples as well as a solution in place would. */
static bool is_spare_helper(const Function *function) {
    return returns_nothing(function) &&
           matches("(?i)print|show|dump|display|free|destroy", function->name);
}

Failure entry_choose(Candidates candidates, const GPtrArray *suitable, const Function **entry) {
    const char *names = NULL;
    int count = 0;
    *entry = NULL;
    for (guint i = 0; i < suitable->len; i++) {
        if (!is_candidate(candidates, suitable->pdata[i], suitable)) continue;
        if (!candidates.requested && is_spare_helper(suitable->pdata[i])) continue;
        *entry = suitable->pdata[i];
        names = count++ ? say("%s, %s", names, (*entry)->name) : (*entry)->name;
    }
    if (count <= 1) return check_request(candidates);
    return say("more than one function could be the solution: %s. Choose one with --function NAME",
               names);
}

static Failure misfit_or(Failure misfit, const Function *other) {
    return say("%s. If the solution is %s, say so with --function %s", misfit, other->name,
               other->name);
}

static Failure why_none_fits(Candidates candidates, const Binding *bindings,
                             const GPtrArray *fitting) {

    Binding closest = {.misfit = "the file defines no function besides main", .progress = -1};
    for (guint i = 0; i < candidates.functions->len; i++) {
        const Function *function = candidates.functions->pdata[i];
        if (!is_candidate(candidates, function, fitting)) continue;
        if (bindings[i].progress >= closest.progress) closest = bindings[i];
    }
    if (fitting->len == 0 || candidates.requested) return closest.misfit;
    return misfit_or(closest.misfit, fitting->pdata[0]);
}

/* Whether `rival`, which does not fit, may be the solution, and `chosen` only a leftover. */
static bool may_be_meant(const Function *rival, const Function *chosen, const Example *example) {
    bool is_in_place = returns_nothing(rival) && !returns_nothing(chosen);
    if (rival->is_static || is_in_place || is_spare_helper(rival) ||
        (rival->line < chosen->line && rival->returned.is_supported))
        return false;
    bool has_names = true;
    for (size_t i = 0; i < json_array_size(example->names); i++) {
        const char *name = json_string_value(json_array_get(example->names, i));
        has_names &= name && function_parameter(rival, name);
    }
    return has_names || g_str_equal(parameter_types_text(rival), parameter_types_text(chosen));
}

static Failure bind_function(Candidates candidates, const GArray *examples, Method *entry) {
    const GPtrArray *functions = candidates.functions;
    g_autofree Binding *bindings = g_new(Binding, functions->len);
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (guint i = 0; i < functions->len; i++) {
        bindings[i] = method_bind(functions->pdata[i], ROLE_FUNCTION, examples);
        if (!bindings[i].misfit) g_ptr_array_add(fitting, functions->pdata[i]);
    }
    const Function *chosen = NULL;
    Failure failure = entry_choose(candidates, fitting, &chosen);
    if (failure || !chosen) return failure ? failure : why_none_fits(candidates, bindings, fitting);
    for (guint i = 0; i < functions->len; i++) {
        const Function *function = functions->pdata[i];
        if (function == chosen) *entry = bindings[i].method;
        if (bindings[i].misfit && is_candidate(candidates, function, fitting) &&
            may_be_meant(function, chosen, example_at(examples, 0)))
            return misfit_or(bindings[i].misfit, chosen);
    }
    return NULL;
}

static const Function *find_prototype(Candidates candidates, const char *prototype) {
    for (guint i = 0; prototype && i < candidates.functions->len; i++)
        if (g_str_equal(unnamed_prototype_text(candidates.functions->pdata[i]), prototype))
            return candidates.functions->pdata[i];
    return NULL;
}

static Method form_method(const Form *form, const Function *function) {
    Method method = {
        .name = function->name, .function = function, .signature.returned = form->answer};
    Signature *signature = &method.signature;
    for (int i = 0; i < MAX_FORM_VALUES && form->values[i].name; i++) {
        method.argument_names[i] = form->values[i].name;
        signature->arguments[signature->argument_count++] = form->values[i].shape;
    }
    if (form->answer.element == ELEMENT_VOID) signature->form = ANSWER_IN_PLACE;
    if (form->answer.depth > 0)
        method.size_name = function->parameters[function->parameter_count - 1].name;
    return method;
}

/* Returns whether the file has the functions of a form, as its solution. */
static bool find_form(Interface *interface, Candidates candidates) {
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    for (const Form *form = FORMS; form->driver; form++) {
        const Function *function = find_prototype(candidates, form->functions[0]),
                       *partner = find_prototype(candidates, form->functions[1]);
        if (!function || !partner != !form->functions[1] ||
            !is_candidate(candidates, function, none))
            continue;
        *interface = (Interface){.method_count = 1,
                                 .methods = {form_method(form, function)},
                                 .form = form,
                                 .partner = partner};
        return true;
    }
    return false;
}

static Failure check_form(const Interface *interface, Candidates candidates,
                          const GArray *examples) {
    const char *own = own_api_name(candidates.source, interface->form);
    if (own)
        return say("the file defines %s, which LeetCode supplies, and so does cjudge: remove it",
                   own);
    Failure failure = NULL;
    for (int i = 0; !failure && i < (int)examples->len; i++)
        failure = interface_check(interface, example_at(examples, i));
    return failure;
}

static Failure bind_methods(Interface *interface, Candidates candidates, const Page *page) {
    const Function *constructor =
        class_constructor(candidates.functions, example_at(page->examples, 0));
    if (constructor &&
        (!candidates.requested || g_str_equal(candidates.requested, constructor->name)))
        return class_bind(interface, candidates.functions, page->examples, page->description);
    Failure form_misfit = NULL;
    if (find_form(interface, candidates) &&
        !(form_misfit = check_form(interface, candidates, page->examples)))
        return NULL;
    *interface = (Interface){.method_count = 1};
    Failure failure = bind_function(candidates, page->examples, interface->methods);
    return failure && form_misfit ? form_misfit : failure;
}

Failure interface_bind(Interface *interface, Candidates candidates, const Page *page) {
    Failure failure = bind_methods(interface, candidates, page);
    const json_t *names =
        interface_is_class(interface) ? NULL : example_at(page->examples, 0)->names;
    for (int m = 0; !failure && m < interface->method_count; m++) {
        Method *method = &interface->methods[m];
        for (int i = 0; i < method->signature.argument_count; i++) {
            const char *name = json_string_value(json_array_get(names, i));
            method->value_names[i] = name ? say("%s", name) : method->argument_names[i];
        }
    }
    return failure;
}

Failure interface_check(const Interface *interface, Example *example) {
    if (interface_is_class(interface)) return class_check(interface, example);
    if (interface->form && interface->form->null_answer && json_is_null(example->expected))
        example->expected = json_string(interface->form->null_answer);
    return method_check(interface_entry(interface), example);
}
