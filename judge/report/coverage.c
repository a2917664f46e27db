#include "report/coverage.h"

#include "explain/explain.h"
#include "system/files.h"

const char *python_name(const Judgement *judgement) {
    return printable(name_of(sibling_path(judgement->file, ".py")));
}

void count_cases(Judgement *judgement, const Lanes *lanes) {
    Coverage *coverage = &judgement->coverage;
    for (const Trial *trial = lanes->trials; trial <= lanes_last_trial(lanes); trial++) {
        /* Whether that stage runs depends on the clock, and the counts must not. */
        if (trial == lanes_trial_of(lanes, STAGE_SLOWEST)) continue;
        for (int i = trial->run.plan.first_case; i < trial->next_case; i++) {
            CaseOrigin origin = case_at(trial->run.workload.cases, i)->origin;
            const CaseRun *result = &trial->run.cases[i];
            if (origin == CASE_REPEATED) continue;
            coverage->examples += origin == CASE_EXAMPLE;
            coverage->generated += origin == CASE_GENERATED;
            coverage->compared += result->was_compared;
            coverage->compared_generated += result->was_compared && origin == CASE_GENERATED;
            judgement->runtime_ns += result->measures.call_ns;
            judgement->peak_heap = MAX(judgement->peak_heap, result->measures.peak_heap);
        }
    }
    coverage->under_valgrind = lanes_valgrind_covered(lanes);
    judgement->passed = coverage->examples + coverage->generated;
    if (judgement->verdict == VERDICT_ACCEPTED) judgement->total = judgement->passed;
    else judgement->total = MAX(suite_size(lanes->suite), judgement->passed + 1);
}

/* The generated inputs that ran uncompared for one reason. */
typedef struct {
    int count;
    const Case *smallest;
} Gap;

static Gap gap_of(const Lanes *lanes, Outcome outcome) {
    Gap gap = {0};
    for (const Trial *trial = lanes->trials; trial <= lanes_last_trial(lanes); trial++) {
        for (int i = trial->run.plan.first_case; i < trial->next_case; i++) {
            const Case *each = case_at(trial->run.workload.cases, i);
            if (each->origin != CASE_GENERATED || each->outcome != outcome ||
                trial->run.cases[i].was_compared)
                continue;
            if (gap.count++ == 0 || case_size(each) < case_size(gap.smallest)) gap.smallest = each;
        }
    }
    return gap;
}

static const char *gap_text(Gap gap) {
    return say("%s, which ran uncompared. The first is %s", counted(gap.count, "input"),
               case_input_text(gap.smallest));
}

static void add_answer_notes(Judgement *judgement, const Lanes *lanes) {
    Problem *problem = lanes->suite->problem;
    const char *solver = reference_solver(problem->reference),
               *name = solver ? printable(name_of(solver)) : python_name(judgement);
    Gap slow = gap_of(lanes, OUTCOME_TOO_SLOW), failed = gap_of(lanes, OUTCOME_FAILED),
        untried = gap_of(lanes, OUTCOME_UNTRIED), unasked = gap_of(lanes, OUTCOME_UNASKED);
    if (slow.count)
        judgement_add_note(judgement,
                           say("the reference %s ran out of steps on %s.", name, gap_text(slow)));
    if (failed.count)
        judgement_add_note(judgement, say("the reference %s failed with \"%s\" on %s.", name,
                                          lanes->suite->hidden.error, gap_text(failed)));
    if (untried.count)
        judgement_add_note(judgement, say("the reference %s had used up its budget before %s.",
                                          name, gap_text(untried)));
    if (unasked.count && reference_hooks(problem->reference)->has_check)
        judgement_add_note(judgement, say("check() did not reach %s.", gap_text(unasked)));
    else if (unasked.count && !problem->reference->failure)
        judgement_add_note(
            judgement,
            say("a wrong answer to a generated input would have passed. To compare them, put any "
                "correct solution, even a slow one, in %s or %s.",
                printable(name_of(sibling_path(judgement->file, ".ref.c"))), name));
    int left_open = 0;
    for (int i = 0; i < lanes->trial_count; i++) left_open += lanes->trials[i].left_open;
    if (left_open)
        judgement_add_note(judgement,
                           say("%s differed from the reference's, as the page allows. To have "
                               "them judged, define check() in %s.",
                               counted(left_open, "answer"), python_name(judgement)));
}

void add_coverage_notes(Judgement *judgement, const Lanes *lanes) {
    const Hidden *hidden = &lanes->suite->hidden;
    if (hidden->reason) {
        g_autoptr(GString) reason = g_string_new(hidden->reason);
        g_string_replace(reason, "NAME.py", python_name(judgement), 0);
        judgement->examples_only = say("%s", reason->str);
    }
    int left_out = 0;
    for (const Trial *trial = lanes->trials; trial <= lanes_last_trial(lanes); trial++)
        left_out += trial->run.plan.last_case + 1 - trial->next_case;
    if (left_out && !hidden->reason)
        judgement_add_note(judgement, say("%s did not run, as those before had used up their "
                                          "share of time, memory or output.",
                                          counted(left_out, "generated input")));
    if (judgement->coverage.generated > 0) add_answer_notes(judgement, lanes);
    if (lanes->suite->problem->built_in) return;
    if (hidden->capped)
        judgement_add_note(judgement,
                           say("the generated inputs are capped: %s.", printable(hidden->capped)));
    if (hidden->forbidden)
        judgement_add_note(judgement,
                           say("the reference turned down %s, or gave an answer that does not fit "
                               "the result. Those were left out.",
                               counted(hidden->forbidden, "generated input")));
    if (hidden->unvetted)
        judgement_add_note(judgement, say("%s did not run, as the reference might have turned them "
                                          "down too, but did not get through them.",
                                          counted(hidden->unvetted, "generated input")));
    if (hidden->lacks_large)
        judgement_add_note(judgement,
                           say("no input of full size was found that keeps the rules, so speed was "
                               "not fully tested. cases() in %s can give some.",
                               python_name(judgement)));
    if (hidden->largest_lost)
        judgement_add_note(judgement,
                           say("%d of the largest inputs did not run, as their answers are not "
                               "known to keep the page's bound. So speed was not fully tested.",
                               hidden->largest_lost));
}

void add_slowness_note(Judgement *judgement, const Slowness *slowness, const Source *source) {
    if (!slowness->on) return;
    judgement->may_be_too_slow = true;
    const char *note = say("this may be too slow for LeetCode, which adds up dozens of large "
                           "inputs: %.2f s went on %s.",
                           slowness->seconds, case_input_text(slowness->on));
    if (slowness->growth.size > 0) note = say("%s %s", note, growth_text(slowness->growth));
    const char *code = phrase_take(g_strstrip(g_strdup(source_line(source, slowness->hot_line))));
    if (slowness->hot_line)
        note = say("%s The time goes to line %d: %s", note, slowness->hot_line,
                   shortened(printable(code), QUOTED_WIDTH * 2));
    judgement_add_note(judgement, note);
}
