#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "report/report.h"
#include "system/progress.h"

enum { WIDTH = 96, CODE_WIDTH = 72 };

#define RED "1;31"
#define GREEN "1;32"
#define YELLOW "1;33"
#define CYAN "36"
#define BOLD "1"

typedef struct {
    GString *text;
    bool color;
    const Judgement *judgement;
} Sheet;

static const char *painted(bool color, const char *paint, const char *text) {
    return color ? say("\033[%sm%s\033[0m", paint, text) : text;
}

static void put_lines(Sheet sheet, const char *indent, const char *lines) {
    g_auto(GStrv) each = g_strsplit(lines, "\n", -1);
    for (char **line = each; *line; line++)
        if (**line || line[1])
            g_string_append_printf(sheet.text, "%s%s\n", **line ? indent : "", printable(*line));
}

static void put_paragraph(Sheet sheet, const char *heading, const char *paragraph) {
    g_auto(GStrv) words = g_strsplit(printable(paragraph), " ", -1);
    int indent = 2 + (*heading ? width_of(heading) + 1 : 0), column = indent;
    g_string_append_printf(sheet.text, "  %s",
                           *heading ? say("%s ", painted(sheet.color, BOLD, heading)) : "");
    for (char **word = words; *word; word++) {
        if (word != words) {
            bool breaks = column + 1 + width_of(*word) > WIDTH;
            g_string_append_printf(sheet.text, breaks ? "\n%*s" : "%*s", breaks ? indent : 1, "");
            column = breaks ? indent : column + 1;
        }
        g_string_append(sheet.text, *word);
        column += width_of(*word);
    }
    g_string_append_c(sheet.text, '\n');
}

static int by_line(const void *a, const void *b) {
    return ((const Mark *)a)->line - ((const Mark *)b)->line;
}

static void put_marks(Sheet sheet, Finding finding) {
    qsort(finding.marks, finding.mark_count, sizeof(Mark), by_line);
    const char *places[MAX_MARKS];
    int place_width = 0, code_width = 0, label_width = 0;
    for (int i = 0; i < finding.mark_count; i++) {
        Mark *each = &finding.marks[i];
        places[i] = say("%s:%d", printable(sheet.judgement->file), each->line);
        each->code = shortened(each->code, CODE_WIDTH);
        place_width = MAX(place_width, width_of(places[i]));
        code_width = MAX(code_width, width_of(each->code));
        label_width = MAX(label_width, width_of(each->label));
    }
    bool fits = 2 + place_width + 3 + code_width + 3 + label_width <= WIDTH + 4;
    for (int i = 0; i < finding.mark_count; i++) {
        const Mark *each = &finding.marks[i];
        const char *label = painted(sheet.color, YELLOW, each->label);
        g_string_append_printf(sheet.text, "  %s%*s   ", painted(sheet.color, CYAN, places[i]),
                               place_width - width_of(places[i]), "");
        if (fits)
            g_string_append_printf(sheet.text, "%s%*s   %s\n", each->code,
                                   code_width - width_of(each->code), "", label);
        else g_string_append_printf(sheet.text, "%s\n      %s\n", label, each->code);
    }
    if (finding.mark_count) g_string_append_c(sheet.text, '\n');
}

static void put_finding(Sheet sheet, const Finding *finding) {
    const char *headline_input = sheet.judgement->failed_input;
    g_string_append_c(sheet.text, '\n');
    if (headline_input &&
        (sheet.judgement->finding_count > 1 || strcmp(finding->input, headline_input) != 0))
        g_string_append_printf(sheet.text, "  On %s:\n", finding->input);
    if (finding->calls) {
        put_lines(sheet, "  ", finding->calls);
        g_string_append_c(sheet.text, '\n');
    }
    put_marks(sheet, *finding);
    if (finding->picture && !(finding->picture_has_values && sheet.judgement->shown.output)) {
        put_lines(sheet, "  ", finding->picture);
        if (finding->passing_input)
            g_string_append_printf(sheet.text, "  (%s passes)\n", finding->passing_input);
        g_string_append_c(sheet.text, '\n');
    }
    if (finding->trace && !sheet.judgement->trace) {
        put_lines(sheet, "  ", finding->trace);
        g_string_append_c(sheet.text, '\n');
    }
    if (!finding->picture_says_it) put_paragraph(sheet, "", finding->message);
    put_paragraph(sheet, "Fix:", finding->fix);
}

static const char *outcome_text(const Judgement *judgement, bool color) {
    const char *name = verdict_name(judgement->verdict);
    bool leaks = judgement->findings[0].kind == KIND_LEAK;
    if (!name)
        return painted(color, YELLOW,
                       leaks ? "Cannot tell, but it leaks" : "Cannot tell, but with a fault");
    if (judgement->verdict != VERDICT_ACCEPTED) return painted(color, RED, name);
    if (judgement->finding_count == 0 && judgement->may_be_too_slow)
        return painted(color, YELLOW, say("%s, but it may be too slow", name));
    if (judgement->finding_count == 0) return painted(color, GREEN, name);
    return painted(color, YELLOW, say("%s, but %s", name, leaks ? "it leaks" : "with a fault"));
}

/* "Accepted" alone means that the answers were compared. */
static const char *unchecked_text(const Judgement *judgement) {
    const Coverage *coverage = &judgement->coverage;
    if (judgement->verdict != VERDICT_ACCEPTED) return "";
    bool is_on_examples = judgement->examples_only && judgement->finding_count > 0;
    if (is_on_examples || (coverage->generated > 0 && coverage->compared_generated == 0))
        return ", with answers checked on the examples alone";
    if (coverage->compared_generated == coverage->generated) return "";
    return say(", with %s unchecked",
               counted(coverage->generated - coverage->compared_generated, "answer"));
}

static void put_headline(Sheet sheet) {
    const Judgement *judgement = sheet.judgement;
    const Finding *first = judgement->finding_count ? &judgement->findings[0] : NULL;
    const char *input = first ? first->input : judgement->shown.input;
    if (judgement->failed_input) input = judgement->failed_input;
    g_string_append(sheet.text, outcome_text(judgement, sheet.color));
    if (input)
        g_string_append_printf(sheet.text, " on %s%s",
                               judgement->is_generated ? "a generated input, " : "", input);
    if (judgement->examples_only && !first) g_string_append(sheet.text, " on the examples alone");
    g_string_append(sheet.text, unchecked_text(judgement));
    if (first && first->summary)
        g_string_append_printf(sheet.text, ": %s", printable(first->summary));
    if (judgement->verdict && judgement->verdict != VERDICT_COMPILE_ERROR &&
        !judgement->is_one_input)
        g_string_append_printf(sheet.text, " (%d of %s passed)", judgement->passed,
                               counted(judgement->total, "case"));
    if (judgement->scaffolding)
        g_string_append_printf(sheet.text, ", leaving out your %s", judgement->scaffolding);
    if (judgement->examples_only && !first)
        g_string_append_printf(sheet.text, ": %s", shortened(judgement->examples_only, 4 * WIDTH));
    g_string_append_c(sheet.text, '\n');
}

static void put_section(Sheet sheet, const char *heading, const char *lines) {
    if (!lines) return;
    g_string_append_printf(sheet.text, "\n  %s\n", painted(sheet.color, BOLD, heading));
    put_lines(sheet, "    ", lines);
}

static const char *cost_text(const Judgement *judgement) {
    double ms = (double)judgement->runtime_ns / 1e6;
    return say("%.*f ms, peak heap %s", ms < 1 ? 2 : ms < 100, ms, size_text(judgement->peak_heap));
}

/* "all 9 answers", "7 of 9 cases". */
static const char *share_text(int count, const Coverage *coverage, const char *noun) {
    int total = coverage->examples + coverage->generated;
    if (count < total) return say("%d of %s", count, counted(total, noun));
    return total == 1 ? say("its 1 %s", noun) : say("all %s", counted(total, noun));
}

static const char *coverage_text(const Coverage *coverage) {
    const char *generated =
        coverage->generated ? say(" and %s", counted(coverage->generated, "generated input")) : "";
    return say("%s%s, and compared %s", counted(coverage->examples, "example"), generated,
               share_text(coverage->compared, coverage, "answer"));
}

static const char *report_full(const Judgement *judgement, bool color) {
    bool has_outcome = judgement->verdict || judgement->finding_count > 0;
    if (!has_outcome && !judgement->shown.input) return "";
    Sheet sheet = {g_string_new(NULL), color, judgement};
    if (has_outcome) put_headline(sheet);
    else
        g_string_append_printf(sheet.text, "%s on %s\n", painted(color, YELLOW, "Cannot tell"),
                               judgement->shown.input);
    g_string_append_printf(sheet.text, "  %s%s%s\n", printable(judgement->file),
                           judgement->problem ? ": " : "",
                           judgement->problem ? judgement->problem : "");
    if (judgement->verdict == VERDICT_ACCEPTED && judgement->finding_count == 0)
        g_string_append_printf(sheet.text, "  Ran %s\n  Runtime %s\n",
                               coverage_text(&judgement->coverage), cost_text(judgement));
    else if (judgement->is_one_input && judgement->shown.output)
        g_string_append_printf(sheet.text, "  Runtime %s\n", cost_text(judgement));
    if (judgement->valgrind == VALGRIND_CLEAN && judgement->finding_count == 0)
        g_string_append_printf(
            sheet.text, "  Valgrind: no errors, no leaks in %s\n",
            share_text(judgement->coverage.under_valgrind, &judgement->coverage, "case"));
    if (judgement->skipped_valgrind)
        g_string_append(sheet.text,
                        "  Valgrind was skipped: leaks and unset values were not checked\n");

    put_section(sheet, "Output", judgement->shown.output);
    put_section(sheet, "Expected", judgement->shown.expected);
    put_section(sheet, "Blocks", judgement->shown.blocks);
    for (int i = 0; i < judgement->finding_count; i++) put_finding(sheet, &judgement->findings[i]);
    put_section(sheet, "Trace", judgement->trace);
    put_section(sheet, "Printed", judgement->prints);
    if (judgement->note_count) g_string_append_c(sheet.text, '\n');
    for (int i = 0; i < judgement->note_count; i++)
        put_paragraph(sheet, "Note:", judgement->notes[i]);
    put_section(sheet, "Raw report", judgement->raw);
    return phrase_take(g_string_free(sheet.text, false));
}

int report_height(const Judgement *judgement) {
    int lines = 0;
    for (const char *at = report_full(judgement, false); *at; at++) lines += *at == '\n';
    return lines;
}

static const char *pass_line(const Judgement *judgement) {
    const Coverage *coverage = &judgement->coverage;
    const char *valgrind = judgement->skipped_valgrind
                               ? "Valgrind skipped"
                               : say("%d under Valgrind", coverage->under_valgrind);
    return say("%s, %d generated, %d compared, %s; %s", counted(coverage->examples, "example"),
               coverage->generated, coverage->compared, valgrind, cost_text(judgement));
}

/* The kind is left out where it would only repeat the verdict. */
static const char *finding_line(const Finding *first) {
    static const bool IS_VERDICT[] = {
        [KIND_COMPILE_ERROR] = true, [KIND_WRONG_ANSWER] = true, [KIND_LEAK] = true,
        [KIND_TIME_LIMIT] = true,    [KIND_MEMORY_LIMIT] = true, [KIND_OUTPUT_LIMIT] = true};
    return say("%s%s%s", IS_VERDICT[first->kind] ? "" : say(": %s", kind_name(first->kind)),
               first->mark_count ? say(" at line %d", first->marks[0].line) : "",
               first->input ? say(" on %s", shortened(first->input, 40)) : "");
}

const char *report_line(const Judgement *judgement, bool color, int name_width) {
    const char *name = printable(judgement->file), *outcome = NULL;
    if (judgement->failure)
        outcome = say("%s: %s", painted(color, RED, "Not judged"), judgement->failure);
    else if (judgement->finding_count == 0)
        outcome = say("%s%s%s: %s", outcome_text(judgement, color),
                      judgement->examples_only ? " on the examples alone" : "",
                      unchecked_text(judgement), pass_line(judgement));
    else
        outcome = say("%s%s%s", outcome_text(judgement, color),
                      finding_line(&judgement->findings[0]), unchecked_text(judgement));
    return say("%s%*s  %s\n", name, MAX(name_width - width_of(name), 0), "", outcome);
}

bool report_wants_color(void) {
    const char *refused = g_getenv("NO_COLOR");
    return is_screen(STDOUT_FILENO) && !(refused && *refused);
}

int report_refusal(Failure failure) {
    fprintf(stderr, "cjudge: %s\n", failure);
    return EXIT_NOT_JUDGED;
}

void report_print(const Judgement *judgement, Format format) {
    if (format == FORMAT_TEXT) fputs(report_full(judgement, report_wants_color()), stdout);
    else fputs(format == FORMAT_JSON ? report_json(judgement) : report_quickfix(judgement), stdout);
    fflush(stdout);
    if (judgement->failure) report_refusal(judgement->failure);
}
