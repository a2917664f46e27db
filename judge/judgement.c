#include "judgement.h"

#include <string.h>

#include "diagnose/explain.h"
#include "diagnose/unsupported.h"
#include "report/blocks.h"
#include "report/prints.h"
#include "system/progress.h"

enum { MAX_WARNING_NOTES = 3, TRIED_WIDTH = 600, PRINTED_LINES = 5, TRIED_PRINTED_LINES = 40 };

static void add_note(Judgement *judgement, const char *note) {
    if (judgement->note_count < MAX_NOTES) judgement->notes[judgement->note_count++] = note;
}

static bool is_marked(const Diagnosis *diagnosis, int line) {
    for (int i = 0; i < diagnosis->count; i++)
        for (int m = 0; m < diagnosis->findings[i].mark_count; m++)
            if (diagnosis->findings[i].marks[m].line == line) return true;
    return false;
}

static void add_notes(Judgement *judgement, const Submission *submission) {
    if (functions_find(submission->functions, "main"))
        add_note(judgement, "leave out main() when you submit: LeetCode has its own.");
    if (submission->recipe.own_list)
        add_note(judgement, "leave out struct ListNode when you submit: LeetCode defines it.");
    if (submission->recipe.own_tree)
        add_note(judgement, "leave out struct TreeNode when you submit: LeetCode defines it.");
    for (int i = 0; i < SPARE_HEADER_COUNT; i++)
        if (submission->recipe.needs_header[i])
            add_note(judgement, say("add #include <%s>: LeetCode includes most standard headers, "
                                    "but does not say which.",
                                    SPARE_HEADERS[i].name));
    int shown = 0;
    for (guint i = 0; i < submission->diagnostics->len && shown < MAX_WARNING_NOTES; i++) {
        const Diagnostic *warning = &g_array_index(submission->diagnostics, Diagnostic, i);
        if (warning->header || warning->is_in_main ||
            is_marked(&judgement->diagnosis, warning->line))
            continue;
        add_note(judgement, say("%s:%d: gcc warns: %s", printable(judgement->file), warning->line,
                                warning->message));
        shown++;
    }
}

static void reject(Judgement *judgement, Finding finding) {
    judgement->verdict = VERDICT_COMPILE_ERROR;
    judgement->diagnosis = (Diagnosis){.count = 1, .findings = {finding}};
}

static Failure reject_build(Judgement *judgement, const Submission *submission) {
    Failure refusal = unsupported_problem(submission);
    if (!refusal) reject(judgement, explain_compile_error(submission));
    judgement->raw = build_log(submission->failed_build);
    return refusal;
}

/* Leaves the verdict unset if there is something to run. */
static Failure prepare(Judgement *judgement, Submission *submission, const Settings *settings) {
    Failure failure = submission_finish_plain(submission);
    if (failure || submission->failed_build)
        return failure ? failure : reject_build(judgement, submission);
    if (submission->functions->len == (functions_find(submission->functions, "main") ? 1 : 0)) {
        reject(judgement, explain_no_function());
        return NULL;
    }
    failure = submission_find_problem(submission, (ProblemRequest){.cases_path = settings->cases,
                                                                   .function = settings->function,
                                                                   .input = settings->input});
    if (failure) return failure;
    judgement->problem = submission->problem.title;
    judgement->total = problem_size(&submission->problem) - submission->problem.repeats_first_case;
    if (submission->problem.misdeclared) reject(judgement, explain_signature(submission));
    return NULL;
}

static void describe_tried_input(Judgement *judgement, const Trial *trial) {
    const Case *example = problem_case(&trial->run.submission->problem, 0);
    const json_t *answer = trial->run.cases[0].answer;
    judgement->tried.input = case_input_text(example);
    judgement->tried.output = answer ? value_text(answer, TRIED_WIDTH) : NULL;
    judgement->tried.expected =
        example->expected ? value_text(example->expected, TRIED_WIDTH) : NULL;
    judgement->tried.blocks = blocks_picture(&trial->run);
    judgement->prints = prints_text(&trial->run, 0, TRIED_PRINTED_LINES);
    if (example->expected || judgement->diagnosis.count > 0) return;
    judgement->verdict = VERDICT_NONE;
    judgement->passed = 0;
    judgement->failure =
        "the output was not compared: no example or Python reference has the answer for this input";
}

static void describe_trial(Judgement *judgement, const Trial *trial, const Memcheck *memcheck) {
    const Problem *problem = &trial->run.submission->problem;
    Diagnosis *diagnosis = &judgement->diagnosis;
    judgement->verdict = trial->verdict;
    judgement->passed = MIN(trial->next_case, judgement->total);
    if (problem->repeats_first_case && trial->next_case == judgement->total) {
        judgement->total++;
        add_note(judgement, "the last case is the first example again, run because the file has "
                            "globals or statics.");
    }
    if (trial->used_free_order && !problem->is_built_in && !problem->file.has_compare_line)
        add_note(judgement, say("an answer came in another order, which passed because line %d of "
                                "the examples says \"in any order\". If order counts, add the line "
                                "\"Compare: exact\".",
                                problem->file.any_order_line));
    if (trial->verdict != VERDICT_ACCEPTED)
        judgement->failed_input = case_input_text(problem_case(problem, trial->next_case));
    for (int i = 0; i < trial->next_case; i++) {
        judgement->runtime_ns += trial->run.cases[i].measures.call_ns;
        judgement->peak_heap = MAX(judgement->peak_heap, trial->run.cases[i].measures.peak_heap);
    }
    for (int i = 0; i < diagnosis->count; i++)
        diagnosis->findings[i].input =
            case_input_text(problem_case(problem, diagnosis->findings[i].case_index));
    if (diagnosis->count > 0)
        judgement->prints = prints_text(&trial->run,
                                        judgement->failed_input ? trial->next_case
                                                                : diagnosis->findings[0].case_index,
                                        PRINTED_LINES);
    judgement->raw = say("%s%s", trial_fault(trial) ? run_raw_report(&trial->run) : "",
                         diagnosis->raw ? diagnosis->raw : "");
    bool is_complete = memcheck_is_complete(memcheck);
    if (memcheck_error(memcheck) || diagnosis->findings[0].kind == KIND_LEAK ||
        (is_complete && memcheck->report.leaks->len > 0))
        judgement->valgrind = VALGRIND_ERRORS;
    else if (is_complete) judgement->valgrind = VALGRIND_CLEAN;
}

static Failure run_lanes(Judgement *judgement, Submission *submission, const Settings *settings,
                         Trial *trial, Memcheck *memcheck) {
    if (!settings->skip_valgrind)
        memcheck_start(memcheck, submission, LANE_VALGRIND, (Experiment){0});
    Failure failure = submission_finish_sanitized(submission);
    if (failure || submission->failed_build)
        return failure ? failure : reject_build(judgement, submission);

    RunPlan plan = trial_plan(submission);
    plan.send_blocks = plan.keeps_answers = settings->input != NULL;
    progress_stage("Running the cases");
    trial_run(trial, submission, &plan, false);
    failure =
        trial->run.failure ? trial->run.failure : diagnose(trial, memcheck, &judgement->diagnosis);
    if (failure) return failure;
    describe_trial(judgement, trial, memcheck);
    add_notes(judgement, submission);
    if (settings->input) describe_tried_input(judgement, trial);
    return judgement->failure;
}

Judgement judge_file(Session *session, const char *path, const Settings *settings,
                     JudgementHook *hook, void *data) {
    Judgement judgement = {.file = path, .skipped_valgrind = settings->skip_valgrind};
    Submission submission = {0};
    Trial trial = {0};
    Memcheck memcheck = {0};
    progress_begin();
    /* Valgrind's boot takes longest, so it starts first. */
    Failure failure = settings->skip_valgrind ? NULL : session_boot(session, LANE_VALGRIND);
    if (!failure) failure = submission_init(&submission, session, path);
    if (!failure) failure = session_boot(session, LANE_SANITIZED);
    if (!failure) failure = prepare(&judgement, &submission, settings);
    if (!failure && !judgement.verdict)
        failure = run_lanes(&judgement, &submission, settings, &trial, &memcheck);
    judgement.failure = failure;
    for (int i = 0; i < judgement.diagnosis.count; i++)
        finding_finish(&judgement.diagnosis.findings[i], &submission.source, submission.functions);
    if (!settings->verbose || (judgement.raw && !*judgement.raw)) judgement.raw = NULL;
    progress_end();

    memcheck_release(&memcheck);
    if (hook) hook(&submission, trial.verdict ? &trial : NULL, &judgement, data);
    trial_release(&trial);
    submission_release(&submission);
    return judgement;
}

int judgement_status(const Judgement *judgement) {
    if (judgement->failure) return EXIT_NOT_JUDGED;
    return judgement->verdict == VERDICT_ACCEPTED && judgement->diagnosis.count == 0
               ? EXIT_PASSED
               : EXIT_AT_FAULT;
}
