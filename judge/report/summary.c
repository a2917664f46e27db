#include "report/summary.h"

#include "diagnose/experiment.h"
#include "explain/blocks.h"
#include "explain/explain.h"
#include "explain/prints.h"
#include "explain/traced.h"
#include "report/coverage.h"
#include "report/notes.h"
#include "report/report.h"
#include "system/files.h"

enum { SHOWN_WIDTH = 600, PRINTED_LINES = 5, TRIED_PRINTED_LINES = 40, SCREEN_LINES = 30 };

static void show_case(Judgement *judgement, Run *run, int index) {
    const Case *shown = case_at(run->workload.cases, index);
    const json_t *answer = run_answer(run, index), *expected = case_expected(shown);
    judgement->shown.input = case_input_text(shown);
    judgement->shown.output = answer ? value_text(answer, SHOWN_WIDTH) : NULL;
    judgement->shown.expected = expected ? value_text(expected, SHOWN_WIDTH) : NULL;
}

static Failure why_open(const Trial *trial, const char *reference) {
    const Comparison *comparison = &trial->run.workload.interface->comparison;
    const char *checker = say("define check() in %s", reference);
    if (trial->open_match == MATCH_OPEN_ANSWER)
        return say("cannot tell whether this answer is right: it differs from the example's, but "
                   "%s. To settle it, %s",
                   quote_text(comparison->several), checker);
    const char *differs =
        say("cannot tell whether this answer is right: only its order differs, and %s",
            quote_text(comparison->open_order_why));
    if (comparison->several.words) return say("%s. To settle it, %s", differs, checker);
    return say("%s, which leaves that open. If one order is required, add the line \"Compare: "
               "exact\" to the examples. If every order "
               "is right, add \"Compare: %s\". If only some are, %s",
               differs, ORDER_NAMES[comparison->order | comparison->open_order], checker);
}

/* NULL if every example's answer was judged. */
static Failure find_doubt(Judgement *judgement, Lanes *lanes) {
    Trial *trial = &lanes->trials[0];
    const CaseSet *examples = trial->run.workload.cases;
    if (trial->open_match) {
        show_case(judgement, &trial->run, trial->open_case);
        return why_open(trial, python_name(judgement));
    }
    Failure broken = lanes->suite->problem->own.failure;
    if (broken) return broken;
    for (int i = 0; i < case_set_size(examples); i++) {
        const Case *example = case_at(examples, i);
        if (trial->run.cases[i].was_compared ||
            (!example->needs_answer && judgement->coverage.compared > 0))
            continue;
        if (judgement->is_one_input)
            return "the output was not compared: no example or reference has the answer for "
                   "this input";
        return say(
            "%s: nothing went wrong, but this Input has no Output. Add one, or put a correct "
            "solution in %s",
            example->place, python_name(judgement));
    }
    Quote unfound = lanes->workload.interface->comparison.unfound;
    if (!unfound.words) return NULL;
    return say("cannot tell: the count is right, but %s, and no example gives the array. Write "
               "each as \"Output: 2, nums = [1,2]\", or "
               "add the line \"Compare: exact\" if only the count matters",
               quote_text(unfound));
}

static void add_comparison_notes(Judgement *judgement, const Lanes *lanes) {
    Problem *problem = lanes->suite->problem;
    const Trial *first = &lanes->trials[0], *last = lanes_last_trial(lanes);
    Quote order = problem->interface.comparison.order_why;
    if (first->used_free_order && order.words)
        judgement_add_note(judgement, say("an answer came in another order, which passed because "
                                          "%s. If order counts, add the line \"Compare: exact\".",
                                          quote_text(order)));
    if (problem->spare_failure)
        judgement_add_note(judgement, say("%s. It was not used.", problem->spare_failure));
    if (problem->built_in) return;
    if (first->overruled)
        judgement_add_note(judgement,
                           say("check() in %s accepted another answer than the page's on %s.",
                               printable(name_of(problem->own.hooks.path)),
                               counted(first->overruled, "example")));
    const char *solver = problem->own.is_open ? problem->own.solver_path : NULL;
    if (!solver) return;
    solver = printable(problem->shelf.solution_count ? solver : name_of(solver));
    int answered = problem->shelf.solution_count ? judgement->coverage.compared_generated : 0;
    for (int i = 0; i < first->next_case; i++)
        answered += case_at(first->run.workload.cases, i)->is_from_reference;
    bool is_wrong = last->verdict == VERDICT_WRONG_ANSWER;
    const Case *wrong = is_wrong ? case_at(last->run.workload.cases, last->next_case) : NULL;
    if (wrong && wrong->is_from_reference && case_expected(wrong))
        judgement_add_note(judgement, say("the expected answer came from %s.", solver));
    else if (answered && last->verdict == VERDICT_ACCEPTED)
        judgement_add_note(judgement,
                           say("%s came from %s.", counted(answered, "expected answer"), solver));
}

static void add_input_notes(Judgement *judgement, const Lanes *lanes, const Case *shown) {
    const Hidden *hidden = &lanes->suite->hidden;
    if (shown->origin == CASE_REPEATED)
        judgement_add_note(judgement, "this example passed at first. The examples run again "
                                      "because state can outlive a call.");
    if (shown->origin != CASE_GENERATED) return;
    if (case_is_shortened(shown))
        judgement_add_note(
            judgement,
            "--print-input prints all of this input, for --input or LeetCode's test box.");
    if (shown->outcome == OUTCOME_FAILED)
        judgement_add_note(judgement, say("the reference fails on this input too. If the problem "
                                          "forbids it, say so with an assert there."));
    else if (hidden->follows_description)
        judgement_add_note(judgement, "the page's description had a part in this input: --rules "
                                      "shows how it was read.");
}

static void add_findings(Judgement *judgement, const Lanes *lanes, const Diagnosis *diagnosis) {
    const Trial *last = lanes_last_trial(lanes);
    for (int i = 0; i < diagnosis->count; i++)
        judgement->findings[judgement->finding_count++] = explain(&diagnosis->causes[i], last);
    const Case *shown = diagnosis->causes[0].evidence.on;
    int last_call = INT_MAX;
    if (last->verdict != VERDICT_ACCEPTED) {
        shown = case_at(last->run.workload.cases, last->next_case);
        judgement->failed_input = case_call_place(shown, failing_call(last));
        bool is_in_a_call = trial_fault(last) || last->verdict == VERDICT_WRONG_ANSWER;
        if (is_in_a_call && last->verdict != VERDICT_TIME_LIMIT) last_call = failing_call(last);
    }
    judgement->raw = say("%s%s", trial_fault(last) ? run_raw_report(&last->run) : "",
                         diagnosis->raw ? diagnosis->raw : "");
    if (!shown) return;
    for (const Trial *trial = lanes->trials; trial <= last; trial++) {
        int index = case_set_index(trial->run.workload.cases, shown);
        if (index >= 0) judgement->prints = prints_text(&trial->run, index, PRINTED_LINES);
    }
    judgement->is_generated = shown->origin == CASE_GENERATED;
    judgement->whole_input = case_whole_text(shown, last_call);
    add_input_notes(judgement, lanes, shown);
}

/* The trace gets the lines that the rest of the report leaves of one screen. */
static void add_traces(Judgement *judgement, Lanes *lanes, const Diagnosis *diagnosis) {
    const Cause *cause = diagnosis->count ? &diagnosis->causes[diagnosis->count - 1] : NULL;
    Trial *last = &lanes->trials[lanes->trial_count - 1];
    Finding *finding = &judgement->findings[MAX(diagnosis->count - 1, 0)];
    if (cause && cause->kind == CAUSE_WRONG_ANSWER) {
        if (lanes->passing_input && !finding->calls) finding->passing_input = lanes->passing_input;
        add_story(finding, cause, last, SCREEN_LINES - report_height(judgement) - 2);
    }
    int line = 0;
    const char *repeat = last->verdict == VERDICT_TIME_LIMIT || judgement->may_be_too_slow
                             ? repeated_call_text(&lanes->workload, &line)
                             : NULL;
    if (repeat) judgement_add_note(judgement, repeat);
    if (!judgement->wants_trace) return;
    bool is_wrong = cause && cause->kind == CAUSE_WRONG_ANSWER;
    const Case *on = cause ? cause->evidence.on : case_at(lanes->workload.cases, 0);
    int call = cause ? cause->evidence.fault.call : call_count(on->interface, case_input(on)) - 1;
    judgement->trace = whole_story(&lanes->workload, on, call,
                                   is_wrong ? run_answer(&last->run, cause->case_index) : NULL);
    if (!judgement->trace)
        judgement_add_note(judgement,
                           "there is no trace: the code does something else without optimisation.");
    else if (!cause && !judgement->is_one_input)
        judgement_add_note(judgement, say("the trace is of %s.", case_call_place(on, call)));
}

/* A library is other people's work, and may be wrong. */
static Failure find_dissent(Judgement *judgement, Lanes *lanes) {
    Trial *last = &lanes->trials[lanes->trial_count - 1];
    Problem *problem = lanes->suite->problem;
    if (last->verdict != VERDICT_WRONG_ANSWER || trial_fault(last)) return NULL;
    const char *other =
        problem_dissent(problem, case_at(last->run.workload.cases, last->next_case));
    if (!other) return NULL;
    show_case(judgement, &last->run, last->next_case);
    return say("cannot tell whether this answer is right: the library's %s and %s disagree on it. "
               "Choose one with --reference",
               printable(problem->own.solver_path), printable(name_of(other)));
}

Failure summarize(Judgement *judgement, Lanes *lanes, const Diagnosis *diagnosis) {
    Problem *problem = lanes->suite->problem;
    judgement->verdict = lanes_last_trial(lanes)->verdict;
    count_cases(judgement, lanes);
    Failure dissent = find_dissent(judgement, lanes);
    if (dissent) {
        judgement->verdict = VERDICT_NONE;
        return dissent;
    }
    add_findings(judgement, lanes, diagnosis);
    add_comparison_notes(judgement, lanes);
    add_program_notes(judgement, problem->program, &problem->interface);
    if (diagnosis->raw || diagnosis->causes[0].kind == CAUSE_LEAK)
        judgement->valgrind = VALGRIND_ERRORS;
    else if (diagnosis->count == 0 && lanes->uses_valgrind && !diagnosis->unchecked)
        judgement->valgrind = VALGRIND_CLEAN;
    if (judgement->is_one_input) {
        Run *run = &lanes->trials[0].run;
        show_case(judgement, run, 0);
        judgement->shown.blocks = blocks_picture(run);
        judgement->prints = prints_text(run, 0, TRIED_PRINTED_LINES);
    }
    if (judgement->verdict != VERDICT_ACCEPTED) {
        if (problem->own.failure) judgement_add_note(judgement, as_sentence(problem->own.failure));
        add_traces(judgement, lanes, diagnosis);
        return NULL;
    }

    add_slowness_note(judgement, &diagnosis->slowness, &problem->program->source);
    add_traces(judgement, lanes, diagnosis);
    add_coverage_notes(judgement, lanes);
    Failure doubt = find_doubt(judgement, lanes);
    if (!doubt) doubt = diagnosis->unchecked;
    if (!doubt) return NULL;
    judgement->verdict = VERDICT_NONE;
    judgement->passed = MIN(judgement->passed, judgement->coverage.compared);
    judgement->coverage.under_valgrind = MIN(judgement->coverage.under_valgrind, judgement->passed);
    if (diagnosis->count == 0) return doubt;
    judgement_add_note(judgement, as_sentence(doubt));
    return NULL;
}
