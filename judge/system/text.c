#include "system/text.h"

#include <inttypes.h>
#include <string.h>

static GPtrArray *pool;
static GHashTable *patterns;

const char *phrase_take(char *owned) {
    if (!pool) pool = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(pool, owned);
    return owned;
}

const char *say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return phrase_take(text);
}

void phrases_release(void) {
    g_clear_pointer(&pool, g_ptr_array_unref);
    g_clear_pointer(&patterns, g_hash_table_unref);
}

const char *printable_bytes(const char *bytes, size_t size) {
    GString *shown = g_string_sized_new(size);
    for (const char *at = bytes, *end = bytes + size; at < end;) {
        gunichar character = *at ? g_utf8_get_char_validated(at, end - at) : 0;
        if (!g_unichar_validate(character) || character < ' ' || character == 0x7F) {
            if (*at == '\t') g_string_append_c(shown, ' ');
            else g_string_append_printf(shown, "\\x%02x", (unsigned char)*at);
            at++;
            continue;
        }
        if (g_unichar_isprint(character)) g_string_append_unichar(shown, character);
        else g_string_append_printf(shown, "\\u%04x", character);
        at = g_utf8_next_char(at);
    }
    return phrase_take(g_string_free(shown, false));
}

const char *printable(const char *text) {
    return printable_bytes(text, strlen(text));
}

const char *printable_lines(const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const char *shown = "";
    for (char **line = lines; *line; line++)
        if (**line) shown = say("%s%s%s", shown, *shown ? "\n  " : "", printable(*line));
    return shown;
}

int width_of(const char *text) {
    return (int)g_utf8_strlen(text, -1);
}

const char *shortened(const char *text, long width) {
    if (g_utf8_strlen(text, -1) <= width) return text;
    return say("%.*s...", (int)(g_utf8_offset_to_pointer(text, width - 3) - text), text);
}

const char *as_sentence(const char *text) {
    return g_str_has_suffix(text, "?") ? text : say("%s.", text);
}

const char *counted(int64_t count, const char *noun) {
    return say("%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

const char *listed(const char *list, const char *item, bool is_last) {
    if (!list) return item;
    return say(is_last ? "%s and %s" : "%s, %s", list, item);
}

const char *size_text(int64_t bytes) {
    if (bytes < 1 << 10) return counted(bytes, "byte");
    bool is_large = bytes >= 1 << 20;
    double amount = (double)bytes / (is_large ? 1 << 20 : 1 << 10);
    return say(amount < 100 ? "%.3g %s" : "%.0f %s", amount, is_large ? "MB" : "KB");
}

const GRegex *compiled(const char *pattern) {
    if (!patterns)
        patterns =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_regex_unref);
    GRegex *regex = g_hash_table_lookup(patterns, pattern);
    if (regex) return regex;
    /* By default the byte 0x85 ends a line too, and it is part of many Chinese characters. */
    regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL);
    if (!regex) g_error("not a pattern: %s", printable(pattern));
    g_hash_table_insert(patterns, g_strdup(pattern), regex);
    return regex;
}

bool matches(const char *pattern, const char *text) {
    return g_regex_match(compiled(pattern), text, 0, NULL);
}

bool mentions(const char *code, const char *name) {
    return matches(say("\\b\\Q%s\\E\\b", name), code);
}

const char *capture(const char *pattern, const char *text, int group) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(compiled(pattern), text, 0, &match)) return NULL;
    return phrase_take(g_match_info_fetch(match, group));
}
