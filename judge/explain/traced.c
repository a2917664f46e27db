#include "explain/traced.h"

#include <string.h>

#include "trace/telling.h"

enum { LEAST_LINES = 6, STATE_WIDTH = 90, EXAMPLES_TRIED = 3 };

static const char *with_states(const char *calls, const Story *story) {
    g_auto(GStrv) lines = g_strsplit(calls, "\n", -1);
    int count = (int)g_strv_length(lines), width = 0;
    for (int i = 0; i < count; i++) width = MAX(width, width_of(lines[i]));
    const char *text = NULL;
    for (int i = 0; i < count; i++) {
        const char *state = count - 1 - i <= CALLS_WITH_STATE ? story->states[count - 1 - i] : NULL,
                   *line = say("%s", lines[i]);
        if (state && *state == '{')
            line =
                shortened(say("%s%*s  %s", line, width - width_of(line), "", state), STATE_WIDTH);
        text = text ? say("%s\n%s", text, line) : line;
    }
    return text;
}

/* A line that ran and matches, with the pattern's first group, or 0. */
static int line_that_ran(const Story *story, const char *pattern, const char **group) {
    for (int i = 0; i < (int)story->rows->len; i++) {
        int line = story_row(story, i)->line;
        if ((*group = capture(pattern, source_code(&story->program->source, line), 1))) return line;
    }
    return 0;
}

/* The evidence is the value itself, on the line that made it. */
static void name_memset(Finding *finding, const Story *story) {
    for (int i = 0; i < (int)story->rows->len; i++) {
        const StoryRow *row = story_row(story, i);
        if (!row->changes || !mentions(row->changes, "16843009") ||
            !mentions(source_code(&story->program->source, row->line), "memset"))
            continue;
        add_sentence(finding, "memset fills bytes, so each int became 16843009 and not 1.");
        finding->fix = "set the items to 1 in a loop.";
        mark(finding, row->line, "fills every byte with 1");
        return;
    }
}

static bool holds_pointers(const Story *story, int line, const char *arguments) {
    const char *name = capture("^\\s*(\\w+)\\s*,", arguments, 1);
    const Parameter *array =
        name ? function_parameter(functions_at(story->program->functions, line), name) : NULL;
    return array ? array->type.stars > 1 : matches("sizeof\\s*\\([\\w\\s]+\\*\\s*\\)", arguments);
}

/* A qsort of pointers ran, and its comparator never goes through two stars. */
static void name_comparator(Finding *finding, const Story *story) {
    const Program *program = story->program;
    const char *arguments = NULL;
    int line = line_that_ran(story, "\\bqsort\\s*\\((.*)\\)", &arguments), cast = 0;
    const char *name = line ? capture("(\\w+)\\s*$", arguments, 1) : NULL;
    if (!name || !holds_pointers(story, line, arguments)) return;
    const Function *comparator = functions_find(program->functions, name);
    for (int at = comparator ? comparator->line : 0;
         comparator && at <= program->source.line_count &&
         functions_at(program->functions, at) == comparator;
         at++) {
        const char *code = source_code(&program->source, at);
        if (matches("\\*\\s*(const\\s*)?\\*", code)) return;
        if (!cast && matches("\\b(int|char|long)\\s*(const\\s*)?\\*", code)) cast = at;
    }
    if (!cast && !g_str_equal(name, "strcmp")) return;
    add_sentence(finding,
                 say("qsort gives %s the addresses of two items. These items are pointers, "
                     "so it compares those and not what they point to.",
                     name));
    finding->fix =
        "in the comparator, read each argument with one more *, as in *(int **)a or *(char **)a.";
    mark(finding, cast, "has one * too few");
    mark(finding, line, "sorts pointers");
}

void add_story(Finding *finding, const Cause *cause, const Trial *trial, int most_lines) {
    const Evidence *evidence = &cause->evidence;
    g_auto(Story) story = {0};
    StoryRequest request = {evidence->on, evidence->fault.call,
                            trial->run.cases[cause->case_index].answer};
    if (!story_init(&story, &trial->run.workload, request)) {
        if (!g_strcmp0(finding->fix, STEP_THROUGH))
            finding->fix = "work this input out on paper, and compare each step with the code.";
        return;
    }
    const char *plain_message = finding->message;
    name_memset(finding, &story);
    name_comparator(finding, &story);
    finding->picture_says_it &= finding->message == plain_message;
    if (story.stored_at) mark(finding, story.stored_at, "stores the first wrong item");
    else mark(finding, story.returned_at, "returns");
    if (finding->calls) finding->calls = with_states(finding->calls, &story);
    finding->trace = story_text(&story, MAX(most_lines - 2 * finding->mark_count, LEAST_LINES));
    finding_finish(finding, &evidence->program->source, evidence->program->functions);
}

const char *whole_story(const Workload *workload, const Case *on, int call, const json_t *answer) {
    g_auto(Story) story = {0};
    return story_init(&story, workload, (StoryRequest){on, call, answer, .is_long = true})
               ? story_text(&story, WHOLE_STORY)
               : NULL;
}

const char *repeated_call_text(const Workload *workload, int *line) {
    *line = 0;
    for (int i = 0; !*line && i < MIN(case_set_size(workload->cases), EXAMPLES_TRIED); i++) {
        g_auto(Story) story = {0};
        if (story_init(&story, workload, (StoryRequest){case_at(workload->cases, i)}))
            *line = story_repeated_call(&story);
    }
    return *line
               ? say("Line %d makes the same recursive call twice, which doubles the work at each "
                     "level: keep its result in a variable. A macro such as MAX repeats its "
                     "arguments.",
                     *line)
               : NULL;
}
