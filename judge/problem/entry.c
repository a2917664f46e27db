#include "problem/entry.h"

#include <string.h>

/* The entry is a function that nothing calls. Failing that, it is one called only by what looks
 * like a test harness. */
typedef enum { CALLERS_NONE, CALLERS_HARNESS, CALLER_RULES } CallerRule;

static bool is_main(const Function *function) {
    return strcmp(function->name, "main") == 0;
}

/* Every function from which calls lead to this one. */
static GHashTable *all_callers(const Function *function) {
    GHashTable *found = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, (void *)function);
    while (pending->len > 0) {
        const Function *callee = g_ptr_array_steal_index_fast(pending, pending->len - 1);
        for (guint i = 0; i < callee->callers->len; i++)
            if (g_hash_table_add(found, callee->callers->pdata[i]))
                g_ptr_array_add(pending, callee->callers->pdata[i]);
    }
    return found;
}

static bool looks_like_harness(const Function *function) {
    bool is_void = function->returned.base == ELEMENT_VOID && function->returned.stars == 0;
    bool takes_pointer = false;
    for (int i = 0; i < function->parameter_count; i++)
        takes_pointer |= function->parameters[i].type.stars > 0;
    /* A void function with a pointer may be a solution that works in place, unless it is a helper.
     */
    return function->parameter_count == 0 ||
           (is_void && (!takes_pointer || function->callers->len > 0));
}

static bool is_candidate(Candidates candidates, const Function *function, CallerRule rule) {
    if (candidates.requested) return strcmp(function->name, candidates.requested) == 0;
    if (is_main(function)) return false;
    g_autoptr(GHashTable) callers = all_callers(function);
    bool is_recursive = g_hash_table_contains(callers, function);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, callers);
    for (void *caller = NULL; g_hash_table_iter_next(&iterator, &caller, NULL);) {
        if (is_main(caller) || (rule == CALLERS_HARNESS && looks_like_harness(caller))) continue;
        g_autoptr(GHashTable) theirs = is_recursive ? all_callers(caller) : NULL;
        if (!theirs || !g_hash_table_contains(theirs, function)) return false;
    }
    return true;
}

static Failure check_request(Candidates candidates) {
    if (!candidates.requested || functions_find(candidates.functions, candidates.requested))
        return NULL;
    return say("the file defines no function named %s", printable(candidates.requested));
}

static Failure choose(const GPtrArray *chosen, const Function **entry) {
    *entry = chosen->len ? chosen->pdata[0] : NULL;
    if (chosen->len <= 1) return NULL;
    const char *names = (*entry)->name;
    for (guint i = 1; i < chosen->len; i++)
        names = say("%s, %s", names, ((const Function *)chosen->pdata[i])->name);
    return say("more than one function could be the solution: %s. Choose one with --function NAME",
               names);
}

Failure entry_design_refusal(const GPtrArray *functions) {
    for (guint i = 0; i < functions->len; i++) {
        const Function *function = functions->pdata[i];
        if (g_str_has_suffix(function->name, "Create") && !function->returned.is_supported &&
            is_candidate((Candidates){functions, NULL}, function, CALLERS_NONE))
            return say("this is a design problem (%s and the functions that use its object), and "
                       "cjudge judges "
                       "single functions only",
                       function->name);
    }
    return NULL;
}

Failure entry_fitting(Candidates candidates, const GArray *cases, const Function **entry,
                      Signature *signature) {
    Failure failure = check_request(candidates);
    if (failure) return failure;
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    Binding closest = {.misfit = "the file defines no function besides main", .progress = -1};
    for (CallerRule rule = 0; rule < CALLER_RULES && fitting->len == 0; rule++) {
        for (guint i = 0; i < candidates.functions->len; i++) {
            Function *function = candidates.functions->pdata[i];
            if (!is_candidate(candidates, function, rule)) continue;
            Binding binding = signature_bind(function, cases);
            if (binding.misfit && binding.progress >= closest.progress) closest = binding;
            if (binding.misfit) continue;
            g_ptr_array_add(fitting, function);
            *signature = binding.signature;
        }
    }
    if (fitting->len > 0) return choose(fitting, entry);
    failure = entry_design_refusal(candidates.functions);
    return failure ? failure : closest.misfit;
}

Failure entry_built_in(Candidates candidates, const GArray *catalogue, const Function **entry) {
    Failure failure = check_request(candidates);
    if (failure) return failure;
    g_autoptr(GPtrArray) matching = g_ptr_array_new();
    const Function *namesake = NULL;
    for (CallerRule rule = 0; rule < CALLER_RULES && matching->len == 0; rule++) {
        for (guint i = 0; i < candidates.functions->len; i++) {
            Function *function = candidates.functions->pdata[i];
            if (!catalogue_namesake(catalogue, function->name) ||
                !is_candidate(candidates, function, rule))
                continue;
            if (catalogue_match(catalogue, function)) g_ptr_array_add(matching, function);
            else if (!namesake) namesake = function;
        }
    }
    failure = choose(matching, entry);
    if (!*entry) *entry = namesake;
    return failure;
}
