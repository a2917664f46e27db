#include "run/submission.h"

#include <string.h>

#include "run/wire.h"
#include "system/files.h"
#include "system/progress.h"

static const Limits SOLUTION_LIMITS = {
    .cpu_s = 3, .wall_s = 6, .memory = 512 << 20, .output = 8 << 20};

/* The runner builds and audits values inside the limited process, which must cost the solution
 * nothing. This is for each whole million of them. */
enum { EXTRA_SECONDS = 1, EXTRA_MEMORY = 160 << 20 };

static Failure start_sanitized(Submission *submission) {
    task_stop(&submission->sanitized_build.task);
    return build_start(&submission->sanitized_build, &submission->recipe, BUILD_SANITIZED);
}

/* The slower build starts at once if a core is free, and otherwise when the other is done. */
static Failure start_builds(Submission *submission) {
    progress_stage("Compiling");
    Failure failure =
        session_is_short_of_cores(submission->session) ? NULL : start_sanitized(submission);
    return failure ? failure
                   : build_start(&submission->plain_build, &submission->recipe, BUILD_PLAIN);
}

Failure submission_init(Submission *submission, Session *session, const char *path) {
    *submission = (Submission){.session = session,
                               .diagnostics = g_array_new(false, false, sizeof(Diagnostic)),
                               .flow_diagnostics = g_array_new(false, false, sizeof(Diagnostic))};
    Failure failure = session_make_folder(session, session->directory, &submission->directory);
    if (!failure) failure = source_init(&submission->source, path, submission->directory);
    submission->recipe = (Recipe){&submission->source, submission->directory};
    return failure ? failure : start_builds(submission);
}

static Failure note_failed_build(Submission *submission, const Build *build) {
    const char *log = build_log(build);
    submission->failed_build = build;
    g_array_set_size(submission->diagnostics, 0);
    diagnostics_read(submission->diagnostics, log, &submission->source);
    if (build->task.ending != ENDED_BY_ITSELF) return NULL;
    const char *broken_tool = capture(
        "(?m)^\\S*prelude\\.h:[\\d:]+ fatal error: .*|^.*(No space left on device|cannot execute|"
        "cannot find |unrecognized command|prelude\\.h: No such).*",
        log, 0);
    return broken_tool ? say("gcc cannot build here: %s", printable(broken_tool)) : NULL;
}

/* Returns whether the file's scaffolding broke the build, and the recipe now allows for it. */
static bool allow_for_scaffolding(Recipe *recipe, const char *log) {
    Recipe before = *recipe;
    recipe->own_list |= strstr(log, "redefinition of 'struct ListNode'") != NULL;
    recipe->own_tree |= strstr(log, "redefinition of 'struct TreeNode'") != NULL;
    g_autoptr(GArray) diagnostics = g_array_new(false, false, sizeof(Diagnostic));
    diagnostics_read(diagnostics, log, recipe->source);
    int in_main = 0, elsewhere = strstr(log, "compilation terminated") != NULL;
    for (guint i = 0; i < diagnostics->len; i++) {
        const Diagnostic *each = &g_array_index(diagnostics, Diagnostic, i);
        in_main += each->is_error && each->is_in_main;
        elsewhere += each->is_error && !each->is_in_main;
    }
    if (in_main && !elsewhere)
        *(strstr(log, "undefined reference") ? &recipe->lax_link : &recipe->lax_compile) = true;
    return recipe->own_list != before.own_list || recipe->own_tree != before.own_tree ||
           recipe->lax_compile != before.lax_compile || recipe->lax_link != before.lax_link;
}

/* Returns whether the build lacked a spare header, and the recipe now has it. */
static bool add_spare_headers(Recipe *recipe, const char *log) {
    bool added = false;
    for (int i = 0; i < SPARE_HEADER_COUNT; i++)
        if (!recipe->needs_header[i] && matches(SPARE_HEADERS[i].error, log))
            added = recipe->needs_header[i] = true;
    return added;
}

Failure submission_finish_plain(Submission *submission) {
    Recipe *recipe = &submission->recipe;
    Build *build = &submission->plain_build;
    while (!build_finish(build)) {
        const char *log = build_log(build);
        if (!add_spare_headers(recipe, log) && !allow_for_scaffolding(recipe, log))
            return note_failed_build(submission, build);
        Failure failure = start_builds(submission);
        if (failure) return failure;
    }
    Failure failure = submission->sanitized_build.product ? NULL : start_sanitized(submission);
    diagnostics_read(submission->diagnostics, build_log(build), &submission->source);
    object_init(&submission->plain, build->product, &submission->source);
    submission->functions = functions_read(&submission->plain, build_call_graph(recipe));
    return failure;
}

static Limits limits_for(const Problem *problem) {
    int64_t values = 0;
    for (int i = 0; i < problem_size(problem); i++)
        values += value_count(problem_case(problem, i)->input) +
                  value_count(problem_case(problem, i)->expected);
    int64_t millions = values / 1000000;
    Limits limits = SOLUTION_LIMITS;
    limits.cpu_s += (double)(millions * EXTRA_SECONDS);
    limits.wall_s += (double)(millions * EXTRA_SECONDS);
    limits.memory += millions * EXTRA_MEMORY;
    return limits;
}

/* A few examples can miss what LeetCode's many cases would show: state that one call leaves to the
 * next, or a block that only a global holds. Running the first again shows both. */
static void repeat_first_case(Submission *submission) {
    Problem *problem = &submission->problem;
    g_autoptr(GArray) globals = object_globals(&submission->plain);
    for (guint i = 0; i < globals->len; i++)
        problem->repeats_first_case |= !g_array_index(globals, Variable, i).is_constant;
    Case first = *problem_case(problem, 0);
    if (problem->repeats_first_case) cases_append_copy(problem->file.cases, &first);
}

Failure submission_find_problem(Submission *submission, ProblemRequest request) {
    Problem *problem = &submission->problem;
    request.source_path = submission->source.path;
    request.directory = submission->directory;
    Failure failure = problem_init(problem, &request, submission->functions);
    if (failure || problem->misdeclared) return failure;
    submission->recipe.entry = problem->entry->name;
    if (problem->entry->is_static) {
        /* Keeping static functions slows -O2 down, so only such a file pays for it. */
        submission->recipe.keep_static = true;
        failure = start_sanitized(submission);
    }
    if (!request.input && !problem->is_built_in) repeat_first_case(submission);
    submission->limits = limits_for(problem);
    submission->inputs = say("%s/inputs", submission->directory);
    return failure
               ? failure
               : wire_write_inputs(submission->inputs, problem->file.cases, &problem->signature);
}

Failure submission_finish_sanitized(Submission *submission) {
    Build *build = &submission->sanitized_build;
    progress_stage("Compiling");
    if (!build_finish(build)) return note_failed_build(submission, build);
    diagnostics_read(submission->flow_diagnostics, build_log(build), &submission->source);
    object_init(&submission->sanitized, build->product, &submission->source);
    return NULL;
}

bool submission_build(const Submission *submission, BuildKind kind, Object *object) {
    Build build = {0};
    if (build_start(&build, &submission->recipe, kind) || !build_finish(&build)) return false;
    object_init(object, build.product, &submission->source);
    return true;
}

void submission_release(Submission *submission) {
    task_stop(&submission->plain_build.task);
    task_stop(&submission->sanitized_build.task);
    tasks_kill_strays();
    problem_release(&submission->problem);
    g_clear_pointer(&submission->functions, g_ptr_array_unref);
    g_clear_pointer(&submission->diagnostics, g_array_unref);
    g_clear_pointer(&submission->flow_diagnostics, g_array_unref);
    object_release(&submission->plain);
    object_release(&submission->sanitized);
    source_release(&submission->source);
    if (submission->directory) remove_tree(submission->directory);
}
