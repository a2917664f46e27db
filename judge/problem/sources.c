#include "problem/sources.h"

#include <string.h>

#include "system/files.h"

#define REFERENCE_EXTENSION ".ref.c"

enum { WRAPPED_WIDTH = 77 }; /* of vscode-leetcode's comment, less its stars */

static const char *const NEARBY_PAGES[] = {"question.md", "README.md"};

OwnFiles own_files(const char *source, const ProblemRequest *request) {
    OwnFiles own = {request->cases ? request->cases : existing_sibling(source, ".txt"),
                    existing_sibling(source, REFERENCE_EXTENSION), existing_sibling(source, ".py")};
    if (request->reference && matches("(?i)\\.py$", request->reference))
        return (OwnFiles){.page = own.page, .hooks = request->reference};
    if (request->reference) own.solver = request->reference;
    return own;
}

void add_own_files(GPtrArray *paths, const char *source, const ProblemRequest *request) {
    static const char *const EXTENSIONS[] = {".txt", ".TXT", ".py", ".PY", REFERENCE_EXTENSION};
    for (size_t i = 0; i < G_N_ELEMENTS(EXTENSIONS); i++)
        g_ptr_array_add(paths, (char *)sibling_path(source, EXTENSIONS[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(NEARBY_PAGES); i++)
        g_ptr_array_add(paths, (char *)say("%s/%s", folder_of(source), NEARBY_PAGES[i]));
    if (request->cases) g_ptr_array_add(paths, (char *)request->cases);
    if (request->reference) g_ptr_array_add(paths, (char *)request->reference);
    if (request->input) g_ptr_array_add(paths, (char *)request->input + (*request->input == '@'));
}

bool is_solution_file(const char *path) {
    return matches("(?i)(?<!\\.ref)\\.c$", path);
}

static bool has_example(const char *text) {
    return matches("(?is)(input|输入).{0,4000}(output|输出)", text);
}

bool is_page_file(const char *path) {
    return has_example(read_part(path, 0, MAX_SOURCE_BYTES, NULL));
}

/* Whether the line was broken off the one before it, only because its first word did not fit. */
static bool continues(const char *line, const char *before) {
    static const char RULE[] = "^\\S+ [<=]=? ";
    int first_word = width_of(say("%.*s", (int)strcspn(line, " "), line));
    return *line && !g_ascii_isspace(*line) && matches("[^.]$", before) &&
           width_of(before) + 1 + first_word >= WRAPPED_WIDTH &&
           !matches("^(Input|Output|Explanation)\\b", line) &&
           !(matches(RULE, before) && matches(RULE, line));
}

/* Each line keeps its number, so that a message can name it. */
static const char *header_page(const Source *source) {
    const char *top =
        capture("(?s)^(?:\\s++|//[^\\n]*+|#[^\\n]*+)*+/\\*.*?(?=\\*/)", source->text->str, 0);
    if (!top || !mentions(top, "lc")) return NULL;
    g_auto(GStrv) lines = g_strsplit(top, "\n", -1);
    GString *page = g_string_new(NULL);
    const char *before = "";
    int breaks = 0;
    for (char **line = lines; *line; line++, breaks++) {
        const char *text = capture("^\\s*\\* ?([^\\r]*)", *line, 1);
        const char *title = text ? capture("^\\[(\\d+)\\] ", text, 1) : NULL;
        if (title) text = say("%s.%s", title, strchr(text, ' '));
        if (!text || strstr(text, "@lc")) text = "";
        if (continues(printable(text), before)) g_string_append_c(page, ' ');
        else
            for (; breaks > 0; breaks--) g_string_append_c(page, '\n');
        g_string_append(page, text);
        before = printable(text);
    }
    return phrase_take(g_string_free(page, false));
}

static bool is_alone(const char *source) {
    g_autoptr(GDir) folder = g_dir_open(folder_of(source), 0, NULL);
    int count = 0;
    for (const char *name = NULL; folder && count < 2 && (name = g_dir_read_name(folder));)
        count += is_solution_file(name);
    return count == 1;
}

const char *find_nearby_page(const Source *source, Page *page, Failure *failure) {
    const char *header = header_page(source);
    if (header && has_example(header)) {
        *failure = page_parse(page, header, printable(source->path));
        return source->path;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(NEARBY_PAGES); i++) {
        const char *folder = folder_of(source->path);
        const char *path =
            g_str_equal(folder, ".") ? NEARBY_PAGES[i] : say("%s/%s", folder, NEARBY_PAGES[i]);
        if (!is_page_file(path) || !is_alone(source->path)) continue;
        *failure = page_read(page, path);
        return path;
    }
    return NULL;
}
