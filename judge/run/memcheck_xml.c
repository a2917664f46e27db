#include "run/memcheck_xml.h"

#include <expat.h>
#include <string.h>

#include "system/files.h"

enum { MAX_XML_BYTES = 32 << 20, MAX_RAW_BYTES = 2000 };

typedef struct {
    MemcheckReport *report;
    const Source *source;
    GString *text, *raw;
    MemcheckError error;
    Remark overflow;
    char *function, *file;
    int line;
    bool in_solution;
} Parser;

static Remark *current_remark(Parser *parser) {
    int count = parser->error.remark_count;
    return count > 0 && count <= (int)G_N_ELEMENTS(parser->error.remarks)
               ? &parser->error.remarks[count - 1]
               : &parser->overflow;
}

static void on_start(void *data, const char *name, const char **attributes) {
    (void)attributes;
    Parser *parser = data;
    g_string_truncate(parser->text, 0);
    if (g_str_equal(name, "error") || g_str_equal(name, "fatal_signal")) {
        parser->error = (MemcheckError){.kind = ERROR_SIGNAL};
        g_string_truncate(parser->raw, 0);
    }
}

static void on_text(void *data, const char *text, int length) {
    g_string_append_len(((Parser *)data)->text, text, length);
}

static void end_frame(Parser *parser) {
    Remark *remark = current_remark(parser);
    Stack *stack = &remark->stack;
    const char *function = parser->function ? parser->function : "???";
    bool is_own = parser->in_solution && parser->file && source_is(parser->source, parser->file);
    if (stack->count == 0 && is_own) remark->function = printable(function);
    if (stack->count == 0 && !is_own) stack->callee = printable(function);
    if (is_own && stack->count < MAX_FRAMES) stack->lines[stack->count++] = parser->line;
    g_string_append_printf(parser->raw, parser->file ? "   at %s (%s:%d)\n" : "   at %s\n",
                           function, parser->file, parser->line);
    g_clear_pointer(&parser->function, g_free);
    g_clear_pointer(&parser->file, g_free);
}

static void end_error(Parser *parser) {
    MemcheckError *error = &parser->error;
    error->remark_count = MIN(error->remark_count, (int)G_N_ELEMENTS(error->remarks));
    error->raw = say("%.*s", MAX_RAW_BYTES, parser->raw->str);
    MemcheckReport *report = parser->report;
    if (error->kind != ERROR_POSSIBLE_LEAK)
        g_array_append_val(error->kind == ERROR_LEAK ? report->leaks : report->errors, *error);
    else report->has_possible_leak |= error->remarks[0].stack.count > 0;
}

static void replace(char **field, const char *text) {
    g_free(*field);
    *field = g_strdup(text);
}

static ErrorKind kind_named(const char *name) {
    static const char *const PREFIXES[] = {[ERROR_READ] = "InvalidRead",
                                           [ERROR_WRITE] = "InvalidWrite",
                                           [ERROR_FREE] = "InvalidFree",
                                           [ERROR_UNSET_ADDRESS] = "UninitValue",
                                           [ERROR_UNSET_CONDITION] = "UninitCondition",
                                           [ERROR_UNSET_RESULT] = "ClientCheck",
                                           [ERROR_POSSIBLE_LEAK] = "Leak_PossiblyLost",
                                           [ERROR_LEAK] = "Leak_"};
    for (ErrorKind kind = ERROR_READ; kind <= ERROR_LEAK; kind++)
        if (g_str_has_prefix(name, PREFIXES[kind])) return kind;
    return ERROR_OTHER;
}

static void on_end(void *data, const char *name) {
    static const char *const SENTENCES[] = {"what", "auxwhat", "text", "signame", NULL};
    Parser *parser = data;
    const char *text = parser->text->str;
    if (g_strv_contains(SENTENCES, name)) {
        parser->error.remark_count++;
        *current_remark(parser) = (Remark){.text = printable(text), .stack.callee = ""};
        g_string_append_printf(parser->raw, "%s\n", text);
    }
    if (g_str_equal(name, "kind")) parser->error.kind = kind_named(text);
    if (g_str_equal(name, "leakedbytes"))
        parser->error.leaked_bytes = g_ascii_strtoll(text, NULL, 10);
    if (g_str_equal(name, "leakedblocks"))
        parser->error.leaked_blocks = g_ascii_strtoll(text, NULL, 10);
    if (g_str_equal(name, "obj")) parser->in_solution = g_str_has_suffix(text, "-plain.so");
    if (g_str_equal(name, "fn")) replace(&parser->function, text);
    if (g_str_equal(name, "file")) replace(&parser->file, text);
    if (g_str_equal(name, "line")) parser->line = (int)g_ascii_strtoll(text, NULL, 10);
    if (g_str_equal(name, "frame")) end_frame(parser);
    if (g_str_equal(name, "error") || g_str_equal(name, "fatal_signal")) end_error(parser);
    if (g_str_equal(name, "valgrindoutput")) parser->report->finished = true;
}

void memcheck_report_read(MemcheckReport *report, const char *path, const Source *source) {
    *report = (MemcheckReport){
        g_array_new(false, false, sizeof(MemcheckError)),
        g_array_new(false, false, sizeof(MemcheckError)),
    };
    Parser parser = {report, source, g_string_new(NULL), g_string_new(NULL)};
    size_t size = 0;
    const char *xml = read_part(path, 0, MAX_XML_BYTES, &size);
    /* Valgrind copies path bytes as they are, and in Latin-1 any bytes are valid. */
    XML_Parser expat = XML_ParserCreate("ISO-8859-1");
    XML_SetUserData(expat, &parser);
    XML_SetElementHandler(expat, on_start, on_end);
    XML_SetCharacterDataHandler(expat, on_text);
    XML_Parse(expat, xml, (int)size, false);
    XML_ParserFree(expat);
    g_string_free(parser.text, true);
    g_string_free(parser.raw, true);
    g_free(parser.function);
    g_free(parser.file);
}

void memcheck_report_release(MemcheckReport *report) {
    g_clear_pointer(&report->errors, g_array_unref);
    g_clear_pointer(&report->leaks, g_array_unref);
}

Remark memcheck_remark(const MemcheckError *error, const char *pattern) {
    for (int i = 0; i < error->remark_count; i++)
        if (matches(pattern, error->remarks[i].text)) return error->remarks[i];
    return (Remark){.stack.callee = ""};
}

int64_t memcheck_number(const char *pattern, const char *text) {
    g_autoptr(GString) digits = g_string_new(text ? capture(pattern, text, 1) : NULL);
    g_string_replace(digits, ",", "", 0);
    return g_ascii_strtoll(digits->str, NULL, 10);
}
