#include "compile/source.h"

#include <string.h>

#include "system/files.h"

static char **split_lines(const char *text) {
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = text; *at; at++)
        if (at[0] != '\r' || at[1] != '\n') g_string_append_c(plain, *at);
    return g_strsplit_set(plain->str, "\r\n", -1);
}

static void blank(char *start, const char *end) {
    for (; start < end; start++)
        if (*start != '\n' && *start != '\r') *start = ' ';
}

/* The closing quote, or the end of the line if there is none. */
static char *literal_end(char *opening) {
    char *at = opening + 1;
    for (; *at && *at != *opening && *at != '\n'; at++) at += at[0] == '\\' && at[1];
    return at;
}

static char *only_code(const char *text) {
    char *code = g_strdup(text);
    for (char *at = code; *at;) {
        char *end = at + 1;
        if (at[0] == '/' && at[1] == '/') {
            blank(at, end = at + strcspn(at, "\r\n"));
        } else if (at[0] == '/' && at[1] == '*') {
            char *close = strstr(at + 2, "*/");
            blank(at, end = close ? close + 2 : at + strlen(at));
        } else if (*at == '"' || *at == '\'') {
            end = literal_end(at);
            if (*at == '"') blank(at + 1, end);
            end += *end == *at;
        }
        at = end;
    }
    return code;
}

Failure source_init(Source *source, const char *path, const char *directory) {
    char *name = g_path_get_basename(path);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".", '_');
    *source = (Source){.path = path,
                       .copy_folder = say("%s/source", directory),
                       .copy_name = phrase_take(name),
                       .text = g_string_new(NULL)};
    Failure failure = read_user_file(path, MAX_SOURCE_BYTES, source->text);
    if (!failure) failure = make_folder(source->copy_folder);
    if (failure) return failure;
    source->lines = split_lines(source->text->str);
    source->code = only_code(source->text->str);
    source->code_lines = split_lines(source->code);
    source->line_count = (int)g_strv_length(source->lines);
    return write_file(say("%s/%s", source->copy_folder, source->copy_name), source->text->str,
                      source->text->len, false);
}

void source_release(Source *source) {
    if (source->text) g_string_free(source->text, true);
    g_strfreev(source->lines);
    g_strfreev(source->code_lines);
    g_free(source->code);
}

const char *source_line(const Source *source, int line) {
    return line >= 1 && line <= source->line_count ? source->lines[line - 1] : "";
}

const char *source_code(const Source *source, int line) {
    return line >= 1 && line <= source->line_count ? source->code_lines[line - 1] : "";
}

bool source_is(const Source *source, const char *path) {
    const char *slash = strrchr(path, '/');
    return strcmp(slash ? slash + 1 : path, source->copy_name) == 0;
}

static void add_with_includes(GPtrArray *paths, const char *path) {
    enum { MAX_PATHS = 256 };
    const char *whole = phrase_take(g_canonicalize_filename(path, NULL));
    if (paths->len > MAX_PATHS || g_ptr_array_find_with_equal_func(paths, whole, g_str_equal, NULL))
        return;
    g_ptr_array_add(paths, (char *)whole);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(compiled("#\\s*include\\s*\"([^\"\n]+)\""),
                  read_part(whole, 0, MAX_SOURCE_BYTES, NULL), 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        /* gcc looks beside the file that includes it, and then beside the source. */
        const char *name = phrase_take(g_match_info_fetch(match, 1));
        add_with_includes(paths,
                          g_path_is_absolute(name) ? name : say("%s/%s", folder_of(whole), name));
        add_with_includes(paths, say("%s/%s", folder_of(paths->pdata[0]), name));
    }
}

GPtrArray *included_files(const char *path) {
    GPtrArray *paths = g_ptr_array_new();
    add_with_includes(paths, path);
    return paths;
}
