#include "compile/diagnostics.h"

#include <string.h>

#include "system/files.h"

enum { MAX_DIAGNOSTICS = 200 };

/* gcc's JSON output is gone from its newest versions and never covered the linker. */
#define LOCATED "^(?:\\S*ld: )?(?<file>.+?):(?<line>\\d+):(?:\\d+:|\\(\\S+\\):)? "
#define DIAGNOSTIC                                                                                 \
    LOCATED "(?:(?:fatal )?(?<severity>error|warning|note): |(?=undefined reference))"             \
            "(?<message>.*?)(?: \\[-W(?:error=)?(?<option>[^]=]+)=?\\])?$"
#define INCLUDED "^(?:In file included| +) from (.+):(\\d+)[:,]$"

static const char *group(const GMatchInfo *match, const char *name) {
    const char *text = phrase_take(g_match_info_fetch_named(match, name));
    return text ? text : "";
}

static int number(const char *digits) {
    return (int)MIN(g_ascii_strtoll(digits, NULL, 10), G_MAXINT);
}

void diagnostics_read(GArray *diagnostics, const char *log, const Source *source) {
    if (!*log) return;
    g_autoptr(GRegex) pattern = g_regex_new(DIAGNOSTIC, G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(log, "\n", 4 * MAX_DIAGNOSTICS);
    int including_line = 0;
    bool in_main = false;
    guint first = diagnostics->len;
    for (char **text = lines; *text && diagnostics->len < MAX_DIAGNOSTICS; text++) {
        if (matches(": ([Ii]n function|At top level)", *text))
            in_main = g_str_has_suffix(*text, "main':") && matches("['`]main", *text);
        const char *includer = capture(INCLUDED, *text, 1);
        if (includer && source_is(source, includer))
            including_line = number(capture(INCLUDED, *text, 2));
        g_autoptr(GMatchInfo) match = NULL;
        if (includer || !g_regex_match(pattern, *text, 0, &match)) continue;

        const char *file = group(match, "file"), *severity = group(match, "severity");
        int line = number(group(match, "line"));
        bool is_own = source_is(source, file);
        if (strcmp(severity, "note") == 0) {
            if (!is_own || diagnostics->len == first) continue;
            Diagnostic *last = &g_array_index(diagnostics, Diagnostic, diagnostics->len - 1);
            if (!last->related_line) last->related_line = line;
            continue;
        }
        Diagnostic diagnostic = {
            .is_error = strcmp(severity, "warning") != 0,
            .is_in_main =
                in_main || (is_own && matches("^\\s*main\\s*\\(", source_code(source, line))),
            .line = is_own ? line : including_line,
            .header = is_own ? NULL : say("%s:%d", printable(name_of(file)), line),
            .message = shortened(printable(group(match, "message")), 300),
            .option = group(match, "option")};
        g_array_append_val(diagnostics, diagnostic);
    }
}

const Diagnostic *diagnostics_find(const GArray *diagnostics, const char *option_pattern) {
    for (guint i = 0; i < diagnostics->len; i++) {
        const Diagnostic *diagnostic = &g_array_index(diagnostics, Diagnostic, i);
        if (matches(option_pattern, diagnostic->option)) return diagnostic;
    }
    return NULL;
}

bool diagnostics_raise(GArray *diagnostics) {
    bool has_raised = false;
    for (guint i = 0; i < diagnostics->len; i++) {
        Diagnostic *warning = &g_array_index(diagnostics, Diagnostic, i);
        if (!warning->is_in_main &&
            matches("^parameter names \\(without types|^pointer(/integer)? type mismatch in cond",
                    warning->message))
            has_raised = warning->is_error = true;
    }
    return has_raised;
}
