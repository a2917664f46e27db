#include "compile/program.h"

#include <string.h>
#include <sys/wait.h>

#include "compile/supplied.h"
#include "system/files.h"
#include "system/progress.h"
#include "value/kinds.h"

static Failure start_sanitized(Program *program) {
    task_stop(&program->sanitized_build.task);
    return build_start(&program->sanitized_build, &program->recipe, BUILD_SANITIZED);
}

/* The slower build starts at once if a core is free, and otherwise when the other is done. */
static Failure start_builds(Program *program) {
    progress_stage("Compiling");
    Failure failure = program->is_short_of_cores ? NULL : start_sanitized(program);
    return failure ? failure : build_start(&program->plain_build, &program->recipe, BUILD_PLAIN);
}

static Failure supply_declarations(Recipe *recipe) {
    const char *declarations = supplied_declarations(recipe->source);
    if (source_defines_node(recipe->source) && needed_node(recipe->source))
        recipe->owns_struct[needed_node(recipe->source)] = true;
    if (!*declarations) return NULL;
    recipe->supplied = say("%s/supplied.h", recipe->directory);
    return write_file(recipe->supplied, declarations, strlen(declarations), false);
}

Failure program_init(Program *program, const char *path, Recipe recipe, bool is_short_of_cores) {
    recipe.source = &program->source;
    *program = (Program){.recipe = recipe,
                         .is_short_of_cores = is_short_of_cores,
                         .diagnostics = g_array_new(false, false, sizeof(Diagnostic)),
                         .flow_diagnostics = g_array_new(false, false, sizeof(Diagnostic))};
    Failure failure = source_init(&program->source, path, recipe.directory);
    if (!failure) failure = supply_declarations(&program->recipe);
    return failure ? failure : start_builds(program);
}

static Failure note_failed_build(Program *program, const Build *build) {
    const char *log = build_log(build);
    program->failed_build = build;
    g_array_set_size(program->diagnostics, 0);
    diagnostics_read(program->diagnostics, log, &program->source);
    if (build->task.ending != ENDED_BY_ITSELF) return NULL;
    if (WIFSIGNALED(build->task.status))
        return say("gcc was killed by signal %d (%s)", WTERMSIG(build->task.status),
                   g_strsignal(WTERMSIG(build->task.status)));
    const char *broken_tool = capture(
        "(?m)^\\S*prelude\\.h:[\\d:]+ fatal error: .*|^.*(No space left on device|cannot execute|"
        "signal terminated program|terminated with signal|internal compiler error|out of "
        "memory|memory exhausted|Too many open files|Disk quota|"
        "cannot find |unrecognized command|prelude\\.h: No such).*",
        log, 0);
    return broken_tool ? say("gcc cannot build here: %s", printable(broken_tool)) : NULL;
}

/* Sets the flag, and returns whether that changed it. */
static bool turn_on(bool *flag) {
    bool was_off = !*flag;
    *flag = true;
    return was_off;
}

/* Returns whether only main has errors, and the recipe now lets more of them pass. */
static bool spare_main(Recipe *recipe, const char *log) {
    g_autoptr(GArray) diagnostics = g_array_new(false, false, sizeof(Diagnostic));
    diagnostics_read(diagnostics, log, recipe->source);
    const char *before = recipe->lax_errors ? recipe->lax_errors : "", *flags = before;
    bool has_error = false;
    for (guint i = 0; i < diagnostics->len; i++) {
        const Diagnostic *each = &g_array_index(diagnostics, Diagnostic, i);
        if (!each->is_error) continue;
        if (!each->is_in_main || strstr(log, "compilation terminated")) return false;
        has_error = true;
        const char *flag = say("-Wno-error=%s ", each->option);
        if (*each->option && !strstr(flags, flag)) flags = say("%s%s", flags, flag);
    }
    if (has_error && strstr(log, "undefined reference")) return turn_on(&recipe->lax_link);
    recipe->lax_errors = flags;
    return flags != before;
}

/* Returns whether the file's scaffolding broke the build, and the recipe now allows for it. */
static bool allow_for_scaffolding(Recipe *recipe, const char *log) {
    bool changed = false;
    for (Element element = ELEMENT_FIRST_NODE; kind_of(element)->name; element++)
        if (!kind_of(element)->signs &&
            strstr(log, say("redefinition of 'struct %s'", kind_of(element)->tag)))
            changed |= turn_on(&recipe->owns_struct[element]);
    return spare_main(recipe, log) || changed;
}

/* Returns whether the build lacked a spare header, and the recipe now has it. */
static bool add_spare_headers(Recipe *recipe, const char *log) {
    bool added = false;
    for (int i = 0; i < SPARE_HEADER_COUNT; i++)
        if (!recipe->needs_header[i] && matches(SPARE_HEADERS[i].error, log))
            added = recipe->needs_header[i] = true;
    return added;
}

Failure program_finish_plain(Program *program) {
    Recipe *recipe = &program->recipe;
    Build *build = &program->plain_build;
    while (!build_finish(build)) {
        const char *log = build_log(build);
        if (!add_spare_headers(recipe, log) && !allow_for_scaffolding(recipe, log))
            return note_failed_build(program, build);
        Failure failure = start_builds(program);
        if (failure) return failure;
    }
    Failure failure = program->sanitized_build.product ? NULL : start_sanitized(program);
    diagnostics_read(program->diagnostics, build_log(build), &program->source);
    if (diagnostics_raise(program->diagnostics)) {
        program->failed_build = build;
        return failure;
    }
    object_init(&program->plain, build->product, &program->source);
    program->functions = functions_read(&program->plain, build_call_graph(recipe));
    return failure;
}

/* Keeping static functions slows -O2 down, so only such a file pays for it. */
Failure program_keep(Program *program, const Function *function) {
    return function->is_static && turn_on(&program->recipe.keep_static) ? start_sanitized(program)
                                                                        : NULL;
}

Failure program_finish_sanitized(Program *program) {
    Build *build = &program->sanitized_build;
    progress_stage("Compiling");
    if (!build_finish(build)) return note_failed_build(program, build);
    diagnostics_read(program->flow_diagnostics, build_log(build), &program->source);
    object_init(&program->sanitized, build->product, &program->source);
    return NULL;
}

Failure program_drop_extra_checks(Program *program) {
    program->recipe.skips_extra_checks = true;
    object_release(&program->sanitized);
    g_array_set_size(program->flow_diagnostics, 0);
    Failure failure = start_sanitized(program);
    return failure ? failure : program_finish_sanitized(program);
}

bool program_build(const Program *program, BuildKind kind, Object *object) {
    Build build = {0};
    if (build_start(&build, &program->recipe, kind) || !build_finish(&build)) return false;
    object_init(object, build.product, &program->source);
    return true;
}

void program_release(Program *program) {
    task_stop(&program->plain_build.task);
    task_stop(&program->sanitized_build.task);

    g_clear_pointer(&program->functions, g_ptr_array_unref);
    g_clear_pointer(&program->diagnostics, g_array_unref);
    g_clear_pointer(&program->flow_diagnostics, g_array_unref);
    object_release(&program->plain);
    object_release(&program->sanitized);
    source_release(&program->source);
}
