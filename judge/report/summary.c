#include "report/summary.h"

#include "diagnose/experiment.h"
#include "explain/blocks.h"
#include "explain/explain.h"
#include "explain/prints.h"
#include "system/files.h"

enum { SHOWN_WIDTH = 600, PRINTED_LINES = 5, TRIED_PRINTED_LINES = 40 };

static void count_cases(Judgement *judgement, const Lanes *lanes) {
    Coverage *coverage = &judgement->coverage;
    for (const Trial *trial = lanes->trials; trial <= lanes_last_trial(lanes); trial++) {
        coverage->compared += trial->compared;
        for (int i = trial->run.plan.first_case; i < trial->next_case; i++) {
            CaseOrigin origin = case_at(trial->run.workload.cases, i)->origin;
            if (origin == CASE_REPEATED) continue;
            coverage->examples += origin == CASE_EXAMPLE;
            coverage->generated += origin == CASE_GENERATED;
            judgement->runtime_ns += trial->run.cases[i].measures.call_ns;
            judgement->peak_heap =
                MAX(judgement->peak_heap, trial->run.cases[i].measures.peak_heap);
        }
    }
    coverage->under_valgrind = lanes_valgrind_covered(lanes);
    judgement->passed = coverage->examples + coverage->generated;
    if (judgement->verdict == VERDICT_ACCEPTED) judgement->total = judgement->passed;
    else judgement->total = MAX(judgement->total, judgement->passed + 1);
}

static void show_case(Judgement *judgement, Run *run, int index) {
    const Case *shown = case_at(run->workload.cases, index);
    const json_t *answer = run_answer(run, index), *expected = case_expected(shown);
    judgement->shown.input = case_input_text(shown);
    judgement->shown.output = answer ? value_text(answer, SHOWN_WIDTH) : NULL;
    judgement->shown.expected = expected ? value_text(expected, SHOWN_WIDTH) : NULL;
}

static const char *quoted(Quote quote) {
    return say("line %d of the page says \"%s\"", quote.line, quote.words);
}

static const char *python_name(const Judgement *judgement) {
    return printable(name_of(sibling_path(judgement->file, ".py")));
}

static Failure why_open(const Trial *trial, const char *reference) {
    const Comparison *comparison = &trial->run.workload.interface->comparison;
    const char *checker = say("define check() in %s", reference);
    if (trial->open_match == MATCH_OPEN_ANSWER)
        return say("cannot tell whether this answer is right: it differs from the example's, but "
                   "%s. To settle it, %s",
                   quoted(comparison->several), checker);
    const char *differs =
        say("cannot tell whether this answer is right: only its order differs, and %s",
            quoted(comparison->open_order_why));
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
    for (int i = 0; trial->compared < case_set_size(examples) && i < case_set_size(examples); i++) {
        const Case *example = case_at(examples, i);
        if (case_expected(example) || (!example->needs_answer && trial->compared > 0)) continue;
        if (judgement->is_one_input)
            return "the output was not compared: no example or Python reference has the answer for "
                   "this input";
        return say("%s: nothing went wrong, but this Input has no Output. Add one, or put a Python "
                   "solution in %s",
                   example->place, python_name(judgement));
    }
    Quote unfound = lanes->workload.interface->comparison.unfound;
    if (!unfound.words) return NULL;
    return say("cannot tell: the count is right, but %s, and no example gives the array. Write "
               "each as \"Output: 2, nums = [1,2]\", or "
               "add the line \"Compare: exact\" if only the count matters",
               quoted(unfound));
}

static void add_comparison_notes(Judgement *judgement, const Problem *problem, const Lanes *lanes) {
    const char *reference =
        problem->reference.path ? printable(name_of(problem->reference.path)) : NULL;
    const Trial *first = &lanes->trials[0];
    Quote order = problem->interface.comparison.order_why;
    if (first->used_free_order && order.words)
        judgement_add_note(judgement, say("an answer came in another order, which passed because "
                                          "%s. If order counts, add the line \"Compare: exact\".",
                                          quoted(order)));
    if (problem->built_in) return;
    if (first->overruled)
        judgement_add_note(judgement,
                           say("check() in %s accepted another answer than the page's on %s.",
                               reference, counted(first->overruled, "example")));
    const Trial *last = lanes_last_trial(lanes);
    bool is_wrong = last->verdict == VERDICT_WRONG_ANSWER;
    int from_python = 0;
    for (int i = 0; i < first->next_case; i++)
        from_python += case_at(first->run.workload.cases, i)->is_from_reference;
    const Case *wrong = is_wrong ? case_at(last->run.workload.cases, last->next_case) : NULL;
    if (wrong && wrong->is_from_reference && case_expected(wrong))
        judgement_add_note(judgement, say("the expected answer came from %s.", reference));
    else if (from_python && last->verdict == VERDICT_ACCEPTED)
        judgement_add_note(
            judgement, say("%s came from %s.", counted(from_python, "expected answer"), reference));
}

static void add_generation_notes(Judgement *judgement, const Problem *problem, const Lanes *lanes) {
    const Generation *generation = &problem->generation;
    judgement->examples_only = generation->reason;
    if (generation->capped && !problem->built_in)
        judgement_add_note(judgement,
                           say("the generated inputs are capped: %s.", generation->capped));
    if (generation->dropped && !problem->built_in)
        judgement_add_note(
            judgement,
            say("the reference raised an error or gave too large an answer on %s, left out.",
                counted(generation->dropped, "generated input")));
    for (const Trial *trial = lanes->trials; trial <= lanes_last_trial(lanes); trial++) {
        const RunPlan *plan = &trial->run.plan;
        if (trial->next_case <= plan->last_case && generation->count > 0)
            judgement_add_note(judgement,
                               say("%s did not run, as those before had reached a limit together.",
                                   counted(plan->last_case + 1 - trial->next_case, "small input")));
        double used_s = 0;
        for (int i = plan->first_case; i < trial->next_case; i++)
            used_s += (double)trial->run.cases[i].measures.call_ns / 1e9;
        if (!plan->enough.cpu_ns && used_s > plan->limits.cpu_s / 2)
            judgement_add_note(
                judgement,
                say("the %s took %.1f s of the %.0f s allowed, so LeetCode may find this too slow.",
                    trial == lanes->trials ? "examples" : "largest inputs", used_s,
                    plan->limits.cpu_s));
    }
}

static void add_findings(Judgement *judgement, const Problem *problem, const Lanes *lanes,
                         const Diagnosis *diagnosis) {
    const Trial *last = lanes_last_trial(lanes);
    for (int i = 0; i < diagnosis->count; i++)
        judgement->findings[judgement->finding_count++] = explain(&diagnosis->causes[i], last);
    const Case *shown = diagnosis->causes[0].evidence.on;
    if (last->verdict != VERDICT_ACCEPTED) {
        shown = case_at(last->run.workload.cases, last->next_case);
        judgement->failed_input = case_call_place(shown, failing_call(last));
    }
    for (const Trial *trial = lanes->trials; trial <= last; trial++) {
        int index = case_set_index(trial->run.workload.cases, shown);
        if (index >= 0) judgement->prints = prints_text(&trial->run, index, PRINTED_LINES);
    }
    judgement->is_generated = shown && shown->origin == CASE_GENERATED;
    judgement->whole_input = shown ? case_whole_text(shown) : NULL;
    if (judgement->is_generated && strstr(case_input_text(shown), "..."))
        judgement_add_note(
            judgement,
            "--print-input prints all of this input, for --input or LeetCode's test box.");
    if (judgement->is_generated && !problem->built_in)
        judgement_add_note(judgement, say("if the problem forbids this input, --rules shows what "
                                          "was read, and valid() in %s can add to it.",
                                          python_name(judgement)));
    if (shown && shown->origin == CASE_REPEATED)
        judgement_add_note(judgement, "this example passed at first. The examples run again "
                                      "because state can outlive a call.");
    judgement->raw = say("%s%s", trial_fault(last) ? run_raw_report(&last->run) : "",
                         diagnosis->raw ? diagnosis->raw : "");
}

Failure summarize(Judgement *judgement, const Problem *problem, Lanes *lanes,
                  const Diagnosis *diagnosis) {
    judgement->verdict = lanes_last_trial(lanes)->verdict;
    count_cases(judgement, lanes);
    add_findings(judgement, problem, lanes, diagnosis);
    add_comparison_notes(judgement, problem, lanes);
    if (diagnosis->raw || diagnosis->causes[0].kind == CAUSE_LEAK)
        judgement->valgrind = VALGRIND_ERRORS;
    else if (diagnosis->count == 0 && lanes->uses_valgrind) judgement->valgrind = VALGRIND_CLEAN;
    if (judgement->is_one_input) {
        Run *run = &lanes->trials[0].run;
        show_case(judgement, run, 0);
        judgement->shown.blocks = blocks_picture(run);
        judgement->prints = prints_text(run, 0, TRIED_PRINTED_LINES);
    }
    if (judgement->verdict != VERDICT_ACCEPTED) return NULL;

    if (diagnosis->count == 0) add_generation_notes(judgement, problem, lanes);
    Failure doubt = find_doubt(judgement, lanes);
    if (doubt && diagnosis->count > 0) judgement_add_note(judgement, as_sentence(doubt));
    if (!doubt || diagnosis->count > 0) return NULL;
    judgement->verdict = VERDICT_NONE;
    judgement->passed = judgement->coverage.compared;
    return doubt;
}
