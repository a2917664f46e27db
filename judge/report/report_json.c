#include <string.h>

#include "report/report.h"

static json_t *text_or_null(const char *text) {
    return text ? value_string(text, strlen(text)) : json_null();
}

/* For a key that is left out. */
static json_t *text_or_none(const char *text) {
    return text ? text_or_null(text) : NULL;
}

static json_t *finding_json(const Finding *finding) {
    json_t *lines = json_array(), *labels = json_array();
    for (int i = 0; i < finding->mark_count; i++) {
        json_array_append_new(lines, json_integer(finding->marks[i].line));
        json_array_append_new(labels, text_or_null(finding->marks[i].label));
    }
    return json_pack("{ss so so so so so so so* so* so*}", "kind", kind_name(finding->kind),
                     "input", text_or_null(finding->input), "lines", lines, "labels", labels,
                     "message", text_or_null(finding->message), "fix", text_or_null(finding->fix),
                     "picture", text_or_null(finding->picture), "calls",
                     text_or_none(finding->calls), "trace", text_or_none(finding->trace),
                     "passing_input", text_or_none(finding->passing_input));
}

const char *report_json(const Judgement *judgement) {
    static const char *const VALGRIND_STATES[] = {"not run", "clean", "errors"};
    json_t *findings = json_array(), *notes = json_array();
    for (int i = 0; i < judgement->finding_count; i++)
        json_array_append_new(findings, finding_json(&judgement->findings[i]));
    for (int i = 0; i < judgement->note_count; i++)
        json_array_append_new(notes, text_or_null(judgement->notes[i]));
    if (judgement->skipped_valgrind)
        json_array_append_new(notes, json_string("Valgrind was skipped."));
    g_autoptr(json_t) report = json_pack(
        "{so so so si si ss so so sf sI}", "file", text_or_null(judgement->file), "problem",
        text_or_null(judgement->problem), "verdict", text_or_null(verdict_name(judgement->verdict)),
        "passed", judgement->passed, "total", judgement->total, "valgrind",
        VALGRIND_STATES[judgement->valgrind], "findings", findings, "notes", notes, "runtime_ms",
        (double)judgement->runtime_ns / 1e6, "peak_heap_bytes", (json_int_t)judgement->peak_heap);
    const Coverage *coverage = &judgement->coverage;
    json_object_update_new(report,
                           json_pack("{si si si si}", "examples", coverage->examples, "generated",
                                     coverage->generated, "compared", coverage->compared,
                                     "under_valgrind", coverage->under_valgrind));
    if (judgement->is_generated) json_object_set_new(report, "failed_on_generated", json_true());
    if (judgement->may_be_too_slow) json_object_set_new(report, "may_be_too_slow", json_true());
    const struct {
        const char *key, *text;
    } optional[] = {{"error", judgement->failure},
                    {"examples_only", judgement->examples_only},
                    {"prints", judgement->prints},
                    {"raw", judgement->raw},
                    {"input", judgement->shown.input},
                    {"output", judgement->shown.output},
                    {"expected", judgement->shown.expected},
                    {"blocks", judgement->shown.blocks},
                    {"trace", judgement->trace}};
    for (size_t i = 0; i < G_N_ELEMENTS(optional); i++)
        if (optional[i].text)
            json_object_set_new(report, optional[i].key, text_or_null(optional[i].text));
    return say("%s\n", phrase_take(json_dumps(report, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(5))));
}
