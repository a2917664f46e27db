#include "pipeline.h"

#include "explain/explain.h"

#include "explain/unsupported.h"
#include "report/rules.h"
#include "report/summary.h"
#include "system/files.h"
#include "system/machine.h"
#include "system/progress.h"

/* All that one judgement holds. */
typedef struct {
    Session *session;
    const Settings *settings;
    const char *directory;
    Program program;
    Problem problem;
    Suite suite;
    Lanes lanes;
    Diagnosis diagnosis;
    Judgement judgement;
} Pipeline;

static void reject(Pipeline *pipeline, Finding finding) {
    finding_finish(&finding, &pipeline->program.source, pipeline->program.functions);
    pipeline->judgement.verdict = VERDICT_COMPILE_ERROR;
    pipeline->judgement.findings[pipeline->judgement.finding_count++] = finding;
}

static Failure reject_build(Pipeline *pipeline) {
    Failure refusal = unsupported_problem(&pipeline->program);
    if (!refusal) reject(pipeline, explain_compile_error(&pipeline->program));
    pipeline->judgement.raw = build_log(pipeline->program.failed_build);
    return refusal;
}

/* Leaves the verdict unset if there is something to run. */
static Failure prepare(Pipeline *pipeline) {
    Program *program = &pipeline->program;
    Problem *problem = &pipeline->problem;

    Failure failure = unsupported_template(&program->source);
    if (!failure) failure = program_finish_plain(program);
    if (failure || program->failed_build) return failure ? failure : reject_build(pipeline);
    if (program->functions->len == (functions_find(program->functions, "main") ? 1 : 0)) {
        reject(pipeline, explain_no_function(&program->source));
        return NULL;
    }
    failure = problem_init(problem, &pipeline->settings->request, program, pipeline->session);
    if (failure) return failure;
    pipeline->judgement.problem = problem->title;
    if (problem->misdeclared) {
        reject(pipeline, explain_signature(program, problem->misdeclared, problem->built_in));
        return NULL;
    }
    for (int i = 0; !failure && i < problem->interface.method_count; i++)
        failure = program_keep(program, problem->interface.methods[i].function);
    if (!failure && problem->interface.partner)
        failure = program_keep(program, problem->interface.partner);
    if (!failure) failure = suite_init(&pipeline->suite, problem);
    pipeline->judgement.total = suite_size(&pipeline->suite);
    return failure;
}

/* A fault that stops only our stricter build says nothing of the verdict, so LeetCode's runs too.
 */
static Failure run_trials(Pipeline *pipeline, Cause *extra) {
    Failure failure = lanes_run_trials(&pipeline->lanes);
    if (!failure) *extra = find_extra_fault(lanes_last_trial(&pipeline->lanes));
    if (failure || !extra->kind) return failure;
    failure = program_drop_extra_checks(&pipeline->program);
    if (!failure && pipeline->program.failed_build)
        failure = "gcc could not build the file a second time";
    return failure ? failure : lanes_run_trials(&pipeline->lanes);
}

static Failure run_lanes(Pipeline *pipeline) {
    Problem *problem = &pipeline->problem;
    Lanes *lanes = &pipeline->lanes;
    *lanes = (Lanes){.workload = {.session = pipeline->session,
                                  .program = &pipeline->program,
                                  .interface = &problem->interface,
                                  .cases = &pipeline->suite.stages[STAGE_EXAMPLES],
                                  .reference = problem->reference},
                     .suite = &pipeline->suite,
                     .uses_valgrind = !pipeline->settings->skip_valgrind,
                     .shows_answers = pipeline->judgement.is_one_input};
    lanes_start_valgrind(lanes);
    Failure failure = program_finish_sanitized(&pipeline->program);
    if (failure || pipeline->program.failed_build)
        return failure ? failure : reject_build(pipeline);

    Cause extra = {0};
    failure = run_trials(pipeline, &extra);
    if (failure) return failure;
    if (extra_fault_stands(&extra, lanes))
        pipeline->diagnosis = (Diagnosis){.count = 1, .causes = {extra}};
    else failure = diagnose(lanes, &pipeline->diagnosis);
    if (failure) return failure;
    return summarize(&pipeline->judgement, lanes, &pipeline->diagnosis);
}

/* A full disk breaks builds and runs in many ways, and none is the solution's fault. */
static void blame_full_disk(Pipeline *pipeline) {
    Judgement *judgement = &pipeline->judgement;
    Failure full = judgement_status(judgement) == EXIT_PASSED
                       ? NULL
                       : machine_is_full(pipeline->session->scratch.path);
    if (full) *judgement = (Judgement){.file = judgement->file, .failure = full};
}

static Failure run_stages(Pipeline *pipeline, const char *path) {
    Session *session = pipeline->session;
    /* Valgrind's boot takes longest, so it starts first. */
    Failure failure =
        pipeline->settings->skip_valgrind ? NULL : session_boot(session, LANE_VALGRIND);
    if (!failure) failure = make_folder(pipeline->directory);
    if (!failure)
        failure = program_init(&pipeline->program, path, (Recipe){.directory = pipeline->directory},
                               session_is_short_of_cores(session));
    if (!failure) failure = session_boot(session, LANE_SANITIZED);
    if (!failure) failure = prepare(pipeline);
    return failure || pipeline->judgement.verdict ? failure : run_lanes(pipeline);
}

static void release(Pipeline *pipeline) {
    lanes_release(&pipeline->lanes);
    suite_release(&pipeline->suite);
    problem_release(&pipeline->problem);
    program_release(&pipeline->program);
    tasks_kill_strays();
    remove_tree(pipeline->directory);
}

Failure describe_rules(Session *session, const char *path, const Settings *settings,
                       const char **text) {
    Pipeline pipeline = {
        .session = session, .settings = settings, .directory = fresh_path(session->scratch.path)};
    Failure failure = make_folder(pipeline.directory);
    if (!failure)
        failure =
            program_init(&pipeline.program, path, (Recipe){.directory = pipeline.directory}, true);
    if (!failure) failure = prepare(&pipeline);
    if (!failure && pipeline.judgement.verdict)
        failure =
            say("the rules need a file that compiles. %s", pipeline.judgement.findings[0].message);
    for (Stage stage = 0; !failure && stage < STAGE_COUNT; stage++)
        failure = suite_fill(&pipeline.suite, stage);
    if (!failure) *text = rules_text(&pipeline.suite);
    release(&pipeline);
    return failure;
}

Judgement judge_file(Session *session, const char *path, const Settings *settings,
                     JudgementHook *hook, void *data) {
    Pipeline pipeline = {.session = session,
                         .settings = settings,
                         .directory = fresh_path(session->scratch.path),
                         .judgement = {.file = path,
                                       .is_one_input = settings->request.input != NULL,
                                       .wants_trace = settings->trace,
                                       .skipped_valgrind = settings->skip_valgrind}};
    Judgement *judgement = &pipeline.judgement;
    progress_begin();
    judgement->failure = run_stages(&pipeline, path);
    blame_full_disk(&pipeline);
    if (!settings->verbose || (judgement->raw && !*judgement->raw)) judgement->raw = NULL;
    progress_end();
    if (pipeline.problem.files) {
        g_ptr_array_add(pipeline.problem.files, NULL);
        GPtrArray *files = g_steal_pointer(&pipeline.problem.files);
        judgement->files_read =
            (const char *const *)phrase_take((char *)g_ptr_array_free(files, false));
    }

    bool has_run = pipeline.lanes.trial_count > 0 && lanes_last_trial(&pipeline.lanes)->verdict;
    if (hook)
        hook(judgement, has_run ? &pipeline.lanes : NULL,
             pipeline.diagnosis.count ? pipeline.diagnosis.causes : NULL, data);
    release(&pipeline);
    return *judgement;
}
