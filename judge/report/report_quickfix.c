#include "report/report.h"

/* An editor takes only a line with a place. */
static void put(GString *text, const char *file, int line, const char *severity,
                const char *words) {
    g_string_append_printf(text, "%s:%d: %s: %s\n", printable(file), MAX(line, 1), severity,
                           printable(phrase_take(g_strdelimit(g_strdup(words), "\n", ' '))));
}

static void put_finding(GString *text, const Judgement *judgement, const Finding *finding) {
    const char *file = judgement->file, *verdict = verdict_name(judgement->verdict);
    int line = finding->mark_count ? finding->marks[0].line : 0;
    bool has_failed = verdict && judgement->verdict != VERDICT_ACCEPTED;
    put(text, file, line, "error",
        say("%s%s%s: %s", has_failed ? verdict : kind_name(finding->kind),
            finding->input ? " on " : "", finding->input ? finding->input : "", finding->message));
    for (int i = 1; i < finding->mark_count; i++)
        put(text, file, finding->marks[i].line, "note", finding->marks[i].label);
    put(text, file, line, "note", say("Fix: %s", finding->fix));
}

const char *report_quickfix(const Judgement *judgement) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < judgement->finding_count; i++)
        put_finding(text, judgement, &judgement->findings[i]);
    if (judgement->failure) put(text, judgement->file, 0, "warning", judgement->failure);
    else if (judgement->finding_count == 0) g_string_append(text, report_line(judgement, false, 0));
    return phrase_take(g_string_free(text, false));
}
