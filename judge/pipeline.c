#include "pipeline.h"

#include "explain/blocks.h"
#include "explain/explain.h"
#include "explain/prints.h"
#include "explain/unsupported.h"
#include "report/notes.h"
#include "system/files.h"
#include "system/progress.h"

enum { TRIED_WIDTH = 600, PRINTED_LINES = 5, TRIED_PRINTED_LINES = 40 };

/* All that one judgement holds. */
typedef struct {
    Session *session;
    const Settings *settings;
    const char *directory;
    Program program;
    Problem problem;
    Trial trial;
    Memcheck memcheck;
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
    const Settings *settings = pipeline->settings;
    Failure failure = program_finish_plain(program);
    if (failure || program->failed_build) return failure ? failure : reject_build(pipeline);
    if (program->functions->len == (functions_find(program->functions, "main") ? 1 : 0)) {
        reject(pipeline, explain_no_function());
        return NULL;
    }
    ProblemRequest request = {.source_path = program->source.path,
                              .cases_path = settings->cases,
                              .function = settings->function,
                              .input = settings->input,
                              .directory = pipeline->directory,
                              .has_state = program_has_state(program),
                              .python = &pipeline->session->python};
    failure = problem_init(problem, &request, program->functions);
    if (failure) return failure;
    pipeline->judgement.problem = problem->title;
    pipeline->judgement.total = (int)problem->page.examples->len;
    if (problem->misdeclared) {
        reject(pipeline, explain_signature(program, interface_entry(&problem->interface)->function,
                                           problem->misdeclared));
        return NULL;
    }
    for (int i = 0; !failure && i < problem->interface.method_count; i++)
        failure = program_keep(program, problem->interface.methods[i].function);
    return failure;
}

static void describe_tried_input(Judgement *judgement, const Trial *trial) {
    const Case *tried = case_at(trial->run.workload.cases, 0);
    const json_t *answer = trial->run.cases[0].answer, *expected = case_expected(tried);
    judgement->tried.input = case_input_text(tried);
    judgement->tried.output = answer ? value_text(answer, TRIED_WIDTH) : NULL;
    judgement->tried.expected = expected ? value_text(expected, TRIED_WIDTH) : NULL;
    judgement->tried.blocks = blocks_picture(&trial->run);
    judgement->prints = prints_text(&trial->run, 0, TRIED_PRINTED_LINES);
    if (expected || judgement->finding_count > 0) return;
    judgement->verdict = VERDICT_NONE;
    judgement->passed = 0;
    judgement->failure =
        "the output was not compared: no example or Python reference has the answer for this input";
}

static void describe_trial(Pipeline *pipeline) {
    Judgement *judgement = &pipeline->judgement;
    const Problem *problem = &pipeline->problem;
    const Trial *trial = &pipeline->trial;
    const Memcheck *memcheck = &pipeline->memcheck;
    const Diagnosis *diagnosis = &pipeline->diagnosis;
    judgement->verdict = trial->verdict;
    judgement->passed = MIN(trial->next_case, judgement->total);
    if (problem->repeats_first_case && trial->next_case == judgement->total) {
        judgement->total++;
        judgement_add_note(judgement, "the last case is the first example again, run because the "
                                      "file has globals or statics.");
    }
    if (trial->used_free_order && !problem->is_built_in && !problem->page.has_compare_line)
        judgement_add_note(judgement,
                           say("an answer came in another order, which passed because line %d of "
                               "the examples says \"in any order\". If order counts, add the line "
                               "\"Compare: exact\".",
                               problem->page.any_order_line));
    if (trial->verdict != VERDICT_ACCEPTED)
        judgement->failed_input = case_input_text(case_at(&problem->cases, trial->next_case));
    for (int i = 0; i < trial->next_case; i++) {
        judgement->runtime_ns += trial->run.cases[i].measures.call_ns;
        judgement->peak_heap = MAX(judgement->peak_heap, trial->run.cases[i].measures.peak_heap);
    }
    for (int i = 0; i < diagnosis->count; i++)
        judgement->findings[judgement->finding_count++] =
            explain(&diagnosis->causes[i], trial, problem);
    if (diagnosis->count > 0) {
        int shown = judgement->failed_input ? trial->next_case : diagnosis->causes[0].case_index;
        judgement->prints = prints_text(&trial->run, shown, PRINTED_LINES);
    }
    judgement->raw = say("%s%s", trial_fault(trial) ? run_raw_report(&trial->run) : "",
                         diagnosis->raw ? diagnosis->raw : "");
    bool is_complete = memcheck_is_complete(memcheck);
    if (memcheck_error(memcheck) || diagnosis->causes[0].kind == CAUSE_LEAK ||
        (is_complete && memcheck->report.leaks->len > 0))
        judgement->valgrind = VALGRIND_ERRORS;
    else if (is_complete) judgement->valgrind = VALGRIND_CLEAN;
}

static Failure run_lanes(Pipeline *pipeline) {
    Problem *problem = &pipeline->problem;
    Trial *trial = &pipeline->trial;
    Workload workload = {.session = pipeline->session,
                         .program = &pipeline->program,
                         .interface = &problem->interface,
                         .cases = &problem->cases,
                         .reference = &problem->reviewer};
    if (!pipeline->settings->skip_valgrind)
        memcheck_start(&pipeline->memcheck, &workload, LANE_VALGRIND, (Experiment){0});
    Failure failure = program_finish_sanitized(&pipeline->program);
    if (failure || pipeline->program.failed_build)
        return failure ? failure : reject_build(pipeline);

    RunPlan plan = trial_plan(&workload);
    plan.send_blocks = plan.keeps_answers = pipeline->settings->input != NULL;
    progress_stage("Running the cases");
    trial_run(trial, &workload, &plan, false);
    failure = trial->run.failure;
    if (!failure) failure = diagnose(trial, &pipeline->memcheck, &pipeline->diagnosis);
    if (failure) return failure;
    describe_trial(pipeline);
    add_program_notes(&pipeline->judgement, &pipeline->program);
    if (pipeline->settings->input) describe_tried_input(&pipeline->judgement, trial);
    return pipeline->judgement.failure;
}

static Failure run_stages(Pipeline *pipeline, const char *path) {
    Session *session = pipeline->session;
    /* Valgrind's boot takes longest, so it starts first. */
    Failure failure =
        pipeline->settings->skip_valgrind ? NULL : session_boot(session, LANE_VALGRIND);
    if (!failure) failure = make_folder(pipeline->directory);
    if (!failure)
        failure = program_init(&pipeline->program, path, pipeline->directory,
                               session_is_short_of_cores(session));
    if (!failure) failure = session_boot(session, LANE_SANITIZED);
    if (!failure) failure = prepare(pipeline);
    return failure || pipeline->judgement.verdict ? failure : run_lanes(pipeline);
}

Judgement judge_file(Session *session, const char *path, const Settings *settings,
                     JudgementHook *hook, void *data) {
    Pipeline pipeline = {.session = session,
                         .settings = settings,
                         .directory = fresh_path(session->directory),
                         .judgement = {.file = path, .skipped_valgrind = settings->skip_valgrind}};
    Judgement *judgement = &pipeline.judgement;
    progress_begin();
    judgement->failure = run_stages(&pipeline, path);
    if (!settings->verbose || (judgement->raw && !*judgement->raw)) judgement->raw = NULL;
    progress_end();

    memcheck_release(&pipeline.memcheck);
    if (hook)
        hook(judgement, pipeline.trial.verdict ? &pipeline.trial : NULL,
             pipeline.diagnosis.count ? pipeline.diagnosis.causes : NULL, data);
    trial_release(&pipeline.trial);
    problem_release(&pipeline.problem);
    program_release(&pipeline.program);
    tasks_kill_strays();
    remove_tree(pipeline.directory);
    return *judgement;
}
