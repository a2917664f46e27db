#include "trace/telling.h"

#include <string.h>

enum {
    LEAST_CODE_WIDTH = 44,
    GUTTERS = 8,
    LINE_WIDTH = 98,
    WHOLE_WIDTH = 200,
    MOST_TURNS = 3,
    MOST_INDENTS = 8,
    FIRST_ROWS = 2,
    LAST_ROWS = 3
};

static StoryRow *row_at(const GArray *rows, int index) {
    return &g_array_index(rows, StoryRow, index);
}

static const char *code_at(const Story *story, int line) {
    return source_code(&story->program->source, line);
}

/* A turn of a `for` is shown with what happens in it. */
static bool only_counts(const Story *story, const StoryRow *row) {
    return row->kind == STEP_LINE &&
           matches("^\\s*for\\s*\\(.*\\)\\s*\\{?\\s*$", code_at(story, row->line)) &&
           matches("^\\w+ = [^,]*$", row->changes);
}

/* Whether the line is in the body of the loop that starts on the other. */
static bool is_in_loop(const Story *story, int line, int loop) {
    int depth = 0;
    bool has_statement = false;
    for (int at = loop; at < line; at++) {
        const char *code = code_at(story, at);
        for (const char *each = code; *each; each++) depth += (*each == '{') - (*each == '}');
        has_statement |= at > loop && strpbrk(code, ";}") && !matches("^\\s*for\\b", code);
        if (has_statement && depth <= 0) return false;
    }
    return line > loop;
}

/* The turns of the loops that are under way, since the last row that was kept. */
typedef struct {
    int count;
    StoryRow turns[MOST_INDENTS];
    int idle_turns; /* of the outermost */
} Counters;

/* Forgets the loops that the row is outside of. One that changed nothing else gets a row. */
static void leave_loops(const Story *story, Counters *counters, const StoryRow *row, GArray *rows) {
    while (counters->count > 0) {
        StoryRow turn = counters->turns[counters->count - 1];
        if (row->depth > turn.depth ||
            (row->depth == turn.depth && is_in_loop(story, row->line, turn.line)))
            return;
        if (--counters->count > 0 || (row->line == turn.line && row->depth == turn.depth)) continue;
        turn.changes = say("... %s, and nothing else", turn.changes);
        if (counters->idle_turns > 2) g_array_append_val(rows, turn);
        counters->idle_turns = 0;
    }
}

static void take_counters(Counters *counters, StoryRow *row) {
    const char *text = NULL;
    for (int i = 0; i < counters->count; i++) {
        /* Where the row moves a counter on, its own value is the later one. */
        const char *turn = counters->turns[i].changes, *name = capture("^(\\w+) = [^,]*$", turn, 1);
        if (!name || !row->changes || !matches(say("(^|, )%s = ", name), row->changes))
            text = listed(text, turn, false);
    }
    if (text && row->kind != STEP_CALL && row->kind != STEP_SKIP)
        row->changes = row->changes ? listed(text, row->changes, false) : text;
    *counters = (Counters){0};
}

/* The rows that changed something, down to that depth. A call there stands for all that it does. */
static GArray *rows_down_to(const Story *story, int depth) {
    GArray *rows = g_array_new(false, false, sizeof(StoryRow));
    Counters counters = {0};
    for (int i = 1; i < (int)story->rows->len; i++) {
        StoryRow row = *story_row(story, i);
        if (row.depth > depth + (row.kind == STEP_CALL) || (row.kind == STEP_LINE && !row.changes))
            continue;
        if (row.kind != STEP_SKIP) leave_loops(story, &counters, &row, rows);
        if (only_counts(story, &row) && counters.count < MOST_INDENTS) {
            counters.idle_turns += counters.count == 0;
            counters.turns[counters.count++] = row;
            continue;
        }
        StoryRow *last = rows->len ? row_at(rows, (int)rows->len - 1) : NULL;
        /* A call that only returns has its result in its own row. */
        bool is_told = last && last->kind == STEP_CALL && last->depth == row.depth;
        bool is_idle =
            row.kind == STEP_RETURN && !row.changes && row.depth > 1 && (is_told || !row.result);
        take_counters(&counters, &row);
        if (last && last->kind == STEP_SKIP && row.kind == STEP_SKIP)
            *last = row.changes ? row : *last;
        else if (!is_idle) g_array_append_val(rows, row);
    }
    return rows;
}

/* Of a loop that changes values on one line only, the first and the last turn are enough. */
static GArray *without_middle_turns(GArray *rows) {
    int kept = 0;
    for (int first = 0, end = 0; first < (int)rows->len; first = end) {
        StoryRow row = *row_at(rows, first);
        while (end < (int)rows->len && row_at(rows, end)->line == row.line &&
               row_at(rows, end)->kind == row.kind && row_at(rows, end)->depth == row.depth)
            end++;
        bool is_folded = row.kind == STEP_LINE && end - first > MOST_TURNS;
        for (int i = first; i < end; i++) {
            if (is_folded && i > first && i < end - 1) continue;
            StoryRow *turn = row_at(rows, kept++);
            *turn = *row_at(rows, i);
            if (is_folded && i > first) turn->changes = say("... %s", turn->changes);
        }
    }
    return g_array_set_size(rows, kept);
}

/* The deepest view that fits, unless that would leave most of the room empty. */
static GArray *rows_for(const Story *story, int most_lines) {
    int deepest = 1;
    for (int i = 0; i < (int)story->rows->len; i++)
        deepest = MAX(deepest, story_row(story, i)->depth);
    GArray *rows = rows_down_to(story, deepest);
    if ((int)rows->len > most_lines) without_middle_turns(rows);
    for (int depth = MIN(deepest - 1, MOST_INDENTS); depth > 0 && (int)rows->len > most_lines;
         depth--) {
        GArray *fewer = without_middle_turns(rows_down_to(story, depth));
        bool is_too_few = (int)fewer->len < most_lines * 2 / 3;
        g_array_unref(is_too_few ? fewer : rows);
        if (is_too_few) break;
        rows = fewer;
    }
    return rows;
}

/* The row that last changed each name on this one's line, and so on backwards. */
static void add_leading_rows(const Story *story, const GArray *rows, GArray *order) {
    for (guint next = 0; next < order->len && order->len < 100; next++) {
        int from = g_array_index(order, int, next);
        const char *code = code_at(story, row_at(rows, from)->line), *found = "";
        for (int i = from - 1; i >= 0 && i > from - 400; i--) {
            const StoryRow *row = row_at(rows, i);
            const char *name = row->kind != STEP_CALL && row->changes
                                   ? capture(".*(?:^|, )\\W*(\\w+)\\S* = ", row->changes, 1)
                                   : NULL;
            if (!name || mentions(found, name) || !mentions(code, name)) continue;
            found = say("%s %s", found, name);
            g_array_append_val(order, i);
        }
    }
}

/* Each stretch that is left out takes a line too. */
static int lines_needed(const bool *is_kept, int count) {
    int lines = 0;
    for (int i = 0; i < count; i++) lines += is_kept[i] || i == 0 || is_kept[i - 1];
    return lines;
}

static bool *choose_rows(const Story *story, const GArray *rows, int most_lines) {
    int count = (int)rows->len;
    bool *is_kept = g_new0(bool, count + 1);
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(int));
    int blamed = count - 1;
    while (story->stored_at && blamed > 0 && row_at(rows, blamed)->line != story->stored_at)
        blamed--;
    if (count > most_lines) {
        g_array_append_val(order, blamed);
        add_leading_rows(story, rows, order);
    }
    for (int i = FIRST_ROWS - 1; i >= 0; i--) g_array_prepend_val(order, i);
    for (int i = count - LAST_ROWS; i < count; i++) g_array_prepend_val(order, i);
    for (int i = count - 1; i >= MAX(count - most_lines, 0); i--) g_array_append_val(order, i);
    for (guint i = 0; i < order->len; i++) {
        int row = g_array_index(order, int, i);
        if (row < 0 || row >= count || is_kept[row]) continue;
        is_kept[row] = true;
        is_kept[row] = count <= most_lines || lines_needed(is_kept, count) <= most_lines;
    }
    return is_kept;
}

static const char *left_text(const Story *story, const StoryRow *row) {
    /* The code has no comment at its end, and the line has its strings. */
    size_t length = strlen(phrase_take(g_strchomp(g_strdup(code_at(story, row->line)))));
    const char *text =
        phrase_take(g_strchug(g_strndup(source_line(&story->program->source, row->line), length)));
    if (row->kind == STEP_SKIP) text = "(many more turns)";
    int indent = 2 * MIN(row->depth - 1 - (row->kind == STEP_CALL), MOST_INDENTS);
    return say("%*s%s", MAX(indent, 0), "", printable(text));
}

/* The arguments that are as the caller got them would only hide the others. */
static const char *call_text(const Story *story, const StoryRow *row) {
    const char *arguments = NULL, *outer = story_row(story, 0)->changes;
    g_auto(GStrv) each = g_strsplit(row->changes ? row->changes : "", ", ", -1);
    for (char **argument = each; *argument; argument++) {
        bool is_bulky = matches(g_strv_length(each) > 2 ? "=[[{\"(]" : "=\\{", *argument);
        if (!is_bulky && !(g_strv_length(each) > 3 && outer && mentions(outer, *argument)))
            arguments = listed(arguments, say("%s", *argument), false);
    }
    return say("%*s%s(%s)%s%s", 2 * CLAMP(row->depth - 2, 0, MOST_INDENTS), "", row->function,
               arguments ? arguments : "...", row->result ? " -> " : "",
               row->result ? row->result : "");
}

static const char *right_text(const StoryRow *row) {
    const char *changes = row->changes ? row->changes : "";
    return row->result ? say("%s%s-> %s", changes, *changes ? "  " : "", row->result) : changes;
}

static const char *row_text(const Story *story, const StoryRow *row, int code_width) {
    if (row->kind == STEP_CALL) return say("%4d  %s", row->called_at, call_text(story, row));
    const char *code = shortened(left_text(story, row), code_width);
    return say("%4s  %s%*s  %s", row->kind == STEP_SKIP ? "" : say("%d", row->line), code,
               code_width - width_of(code), "", right_text(row));
}

const char *story_text(const Story *story, int most_lines) {
    bool is_whole = most_lines == WHOLE_STORY;
    most_lines--; /* for the heading */
    g_autoptr(GArray) rows = rows_for(story, most_lines);
    g_autofree bool *is_kept = choose_rows(story, rows, most_lines);
    int count = (int)rows->len, code_width = 0, width = is_whole ? WHOLE_WIDTH : LINE_WIDTH;
    int changes_width = 0;
    for (int i = 0; i < count; i++) {
        if (!is_kept[i] || row_at(rows, i)->kind == STEP_CALL) continue;
        code_width = MAX(code_width, width_of(left_text(story, row_at(rows, i))));
        changes_width = MAX(changes_width, width_of(right_text(row_at(rows, i))));
    }
    code_width = MIN(code_width, MAX(LINE_WIDTH - GUTTERS - changes_width, LEAST_CODE_WIDTH));
    GString *text = g_string_new(say("line  %*s  what changed", code_width, ""));
    for (int i = 0, hidden = 0; i < count; i++) {
        hidden = is_kept[i] ? 0 : hidden + 1;
        if (hidden && is_kept[i + 1])
            g_string_append_printf(text, "\n      ... %s", counted(hidden, "step"));
        if (!is_kept[i]) continue;
        const char *line = shortened(row_text(story, row_at(rows, i), code_width), width);
        g_string_append_printf(text, "\n%s", phrase_take(g_strchomp(g_strdup(line))));
    }
    return phrase_take(g_string_free(text, false));
}
