#include "trace/story.h"

#include <string.h>

#include "system/files.h"
#include "trace/plan.h"

#define SHORT_S 0.25
#define LONG_S 5.0

enum { SHORT_HITS = 120, LONG_HITS = 2000, ARGUMENT_WIDTH = 28 };

/* The index of the first item or character that both have, and that differs. */
static int first_wrong(const json_t *answer, const json_t *expected) {
    const char *text = json_string_value(answer), *wanted = json_string_value(expected);
    for (int i = 0; text && wanted && text[i]; i++)
        if (text[i] != wanted[i]) return i;
    for (size_t i = 0; i < json_array_size(answer); i++)
        if (!json_equal(json_array_get(answer, i), json_array_get(expected, i))) return (int)i;
    return NO_INDEX;
}

static StepPlan plan_for(const Interface *interface, StoryRequest request) {
    StepPlan plan = {.most_hits = request.is_long ? LONG_HITS : SHORT_HITS,
                     .wrong_index = {NO_INDEX, NO_INDEX}};
    const json_t *answer = call_result(interface, request.answer, request.call),
                 *expected = call_result(interface, case_expected(request.on), request.call);
    const Method *method = call_at(interface, case_input(request.on), request.call).method;
    if (!expected || element_is_node(signature_answer(&method->signature).element) ||
        interface->comparison.order != ORDER_EXACT || interface->form)
        return plan;
    int row = plan.wrong_index[0] = first_wrong(answer, expected);
    if (row != NO_INDEX && signature_answer(&method->signature).element != ELEMENT_CHAR)
        plan.wrong_index[1] =
            first_wrong(json_array_get(answer, row), json_array_get(expected, row));
    return plan;
}

static const char *text_of(const char *bytes, size_t room) {
    return printable_bytes(bytes, strnlen(bytes, room));
}

static void add_change(StoryRow *row, const Step *step) {
    const char *name = text_of(step->name, sizeof step->name),
               *value = text_of(step->value, sizeof step->value);
    if (row->kind == STEP_CALL) value = shortened(value, ARGUMENT_WIDTH);
    row->changes = listed(
        row->changes,
        *name ? say(row->kind == STEP_CALL ? "%s=%s" : "%s = %s", name, value) : "...", false);
}

static void add_return(Story *story, StoryRow row, const Step *step) {
    row.result = *step->value ? text_of(step->value, sizeof step->value) : NULL;
    StoryRow *last = story_row(story, (int)story->rows->len - 1);
    if (last->kind == STEP_LINE && last->line == row.line && last->depth == row.depth) {
        row.changes = last->changes;
        *last = row;
    } else {
        g_array_append_val(story->rows, row);
    }
    if (row.depth == 1) story->returned_at = row.line;
    for (int i = (int)story->rows->len - 2; i >= 0 && story_row(story, i)->depth >= row.depth;
         i--) {
        if (story_row(story, i)->kind != STEP_CALL || story_row(story, i)->depth > row.depth)
            continue;
        story_row(story, i)->result = row.result;
        break;
    }
}

static void add_step(Story *story, const Step *step) {
    StoryRow row = {step->kind, step->line, step->depth, .arguments = step->arguments};
    StoryRow *last = story->rows->len ? story_row(story, (int)story->rows->len - 1) : NULL;
    if (step->kind == STEP_STORED) story->stored_at = step->line;
    if (step->kind == STEP_CHANGE && last) add_change(last, step);
    if (step->kind == STEP_RETURN && last) add_return(story, row, step);
    if (step->kind == STEP_CALL) row.function = text_of(step->name, sizeof step->name);
    if (step->kind == STEP_CALL && last) row.called_at = last->line;
    if (step->kind <= STEP_SKIP) g_array_append_val(story->rows, row);
}

bool story_init(Story *story, const Workload *workload, StoryRequest request) {
    const Program *program = workload->program;
    *story = (Story){program, g_array_new(false, false, sizeof(StoryRow))};
    g_auto(CaseSet) alone = {0};
    case_set_add(&alone, request.on);
    const char *path = fresh_path(program->recipe.directory);
    if (case_set_finish(&alone, program->recipe.directory) ||
        step_plan_write(program, plan_for(workload->interface, request), path))
        return false;
    Workload own = *workload;
    own.cases = &alone;
    RunPlan plan = run_plan(&own);
    plan.object = &program->plain;
    plan.step_plan = path;
    plan.chosen_call = request.call;
    plan.limits.cpu_s = request.is_long ? LONG_S : SHORT_S;
    Run run;
    run_to_end(&run, &own, &plan);

    bool is_same =
        !run.failure && (!request.answer || json_equal(run_answer(&run, 0), request.answer));
    for (guint i = 0; is_same && i < run.steps->len; i++) {
        const Step *step = &g_array_index(run.steps, Step, i);
        int calls_before = request.call - step->call;
        if (step->kind == STEP_STATE && calls_before >= 0 && calls_before <= CALLS_WITH_STATE)
            story->states[calls_before] = text_of(step->value, sizeof step->value);
        else if (calls_before == 0) add_step(story, step);
    }
    run_release(&run);
    return story->rows->len > 0;
}

void story_release(Story *story) {
    g_clear_pointer(&story->rows, g_array_unref);
}

int story_repeated_call(const Story *story) {
    const GPtrArray *functions = story->program->functions;
    for (int i = 0; i < (int)story->rows->len; i++) {
        const StoryRow *call = story_row(story, i);
        if (call->kind != STEP_CALL || !call->called_at ||
            functions_at(functions, call->line) != functions_at(functions, call->called_at))
            continue;
        /* Back through what its caller has done on the same line. */
        for (const StoryRow *row = call - 1; row >= story_row(story, 0); row--) {
            bool is_callers = row->depth < call->depth;
            if (is_callers &&
                (row->kind != STEP_LINE || row->line != call->called_at || row->changes))
                break;
            if (row->kind == STEP_CALL && row->depth == call->depth && row->line == call->line &&
                row->arguments == call->arguments && row->changes &&
                !g_strcmp0(row->changes, call->changes))
                return call->called_at;
        }
    }
    return 0;
}
