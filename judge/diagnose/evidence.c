#include "diagnose/evidence.h"

#include <string.h>

int local_declaration(const Program *program, const char *name, int used_at) {
    g_autoptr(GArray) locals = object_locals(&program->plain, NULL);
    int count = 0, only = 0, nearest = 0;
    for (guint i = 0; i < locals->len; i++) {
        const Variable *local = &g_array_index(locals, Variable, i);
        if (strcmp(local->name, name) != 0) continue;
        count++;
        only = local->line;
        if (local->line <= used_at && functions_at(program->functions, local->line) ==
                                          functions_at(program->functions, used_at))
            nearest = MAX(nearest, local->line);
    }
    return count == 1 ? only : nearest;
}

static void name_variable(Evidence *evidence, const Object *object) {
    const Place *place = &evidence->fault.place;
    if (place->region == REGION_STACK && g_ascii_isalpha(place->variable[0])) {
        evidence->variable = printable_bytes(place->variable, strcspn(place->variable, ":"));
        evidence->declared =
            local_declaration(evidence->program, evidence->variable, evidence->at.lines[0]);
    }
    g_autoptr(GArray) globals = place->object_address ? object_globals(object) : NULL;
    for (guint i = 0; globals && i < globals->len; i++) {
        const Variable *global = &g_array_index(globals, Variable, i);
        if (place->object_address - global->address >= global->size) continue;
        evidence->variable = global->name;
        evidence->declared = global->line;
    }
}

Evidence evidence_of(const Run *run, int index, const Fault *fault) {
    const Workload *workload = &run->workload;
    const Object *object = run->plan.object;
    const Case *on = case_at(workload->cases, index);
    Evidence evidence = {
        .program = workload->program,
        .interface = workload->interface,
        .on = on,
        .method = call_at(workload->interface, case_input(on), MAX(fault->call, 0)).method,
        .fault = *fault,
        .at = object_stack(object, &fault->trace),
        .allocated = object_stack(object, &fault->place.allocated),
        .freed = object_stack(object, &fault->place.freed)};
    name_variable(&evidence, object);
    return evidence;
}

Stack without_allocators(const Program *program, Stack stack) {
    while (stack.count > 1) {
        const Function *function = functions_at(program->functions, stack.lines[0]);
        if (!function || !g_str_equal(type_text(function->returned), "void*")) break;
        memmove(stack.lines, stack.lines + 1, --stack.count * sizeof *stack.lines);
        stack.lines[stack.count] = 0;
    }
    return stack;
}

bool evidence_reaches(const Evidence *evidence, int line) {
    return function_reaches(evidence->program->functions, evidence->method->function, line);
}
