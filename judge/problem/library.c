#include "problem/library.h"

#include <dirent.h>
#include <string.h>

#include "problem/sources.h"
#include "system/cache.h"
#include "system/files.h"

enum { MAX_DEPTH = 12, MAX_NUMBER_DIGITS = 6, SEVERAL = -1 };

typedef struct {
    int number;
    const char *path;
    bool is_folder;
} Entry;

typedef struct {
    GArray *entries;
    const Source *source;
    const char *names;   /* of the functions that could be the solution, as a pattern */
    const GRegex *entry; /* finds the definition of one */
} Search;

static int number_of(const char *name) {
    size_t digits = strspn(name, G_CSET_DIGITS);
    if (digits == 0 || digits > MAX_NUMBER_DIGITS) return 0;
    const char *rest = name + digits + strspn(name + digits, " -_~");
    bool is_range = rest > name + digits && *rest && !rest[strspn(rest, G_CSET_DIGITS)];
    return is_range ? 0 : (int)g_ascii_strtoll(name, NULL, 10);
}

static bool is_folder(const char *path, const struct dirent *item) {
    bool must_ask = item->d_type == DT_UNKNOWN || item->d_type == DT_LNK;
    return must_ask ? g_file_test(path, G_FILE_TEST_IS_DIR) : item->d_type == DT_DIR;
}

/* Looking into each numbered folder takes most of the time, so the first walk does not. */
static void walk(const char *folder, int depth, bool enters_numbered, GArray *entries) {
    DIR *listing = depth < MAX_DEPTH ? opendir(folder) : NULL;
    for (const struct dirent *item = NULL; listing && (item = readdir(listing));) {
        if (item->d_name[0] == '.') continue;
        const char *path = say("%s/%s", folder, item->d_name);
        Entry entry = {number_of(item->d_name), path, is_folder(path, item)};
        if (entry.number) g_array_append_val(entries, entry);
        if (entry.is_folder && (enters_numbered || !entry.number))
            walk(path, depth + 1, enters_numbered, entries);
    }
    if (listing) closedir(listing);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* With those of a folder for each language, but not of a problem inside it. */
static void add_folder(const char *folder, int depth, GPtrArray *files) {
    DIR *listing = opendir(folder);
    for (const struct dirent *item = NULL; listing && (item = readdir(listing));) {
        if (item->d_name[0] == '.') continue;
        const char *path = say("%s/%s", folder, item->d_name);
        if (!is_folder(path, item)) g_ptr_array_add(files, (char *)path);
        else if (depth > 0 && !number_of(item->d_name)) add_folder(path, depth - 1, files);
    }
    if (listing) closedir(listing);
}

static void add_files(const Entry *entry, GPtrArray *files) {
    if (entry->is_folder) add_folder(entry->path, 1, files);
    else g_ptr_array_add(files, (char *)entry->path);
}

/* The file that is being judged, or a copy of it, is no second opinion. */
static bool is_solution(const Search *search, const char *path, const char *extension) {
    if (!g_str_has_suffix(path, extension)) return false;
    g_autoptr(GString) code = g_string_new(NULL);
    return !read_user_file(path, MAX_SOURCE_BYTES, code) &&
           g_regex_match(search->entry, code->str, 0, NULL) &&
           !g_string_equal(code, search->source->text);
}

static Shelf shelf_of(const Search *search, GPtrArray *files) {
    static const char *const PAGES[] = {"(?i)/README_EN\\.md$", "(?i)/README\\.md$",
                                        "(?i)/question\\.md$", "(?i)(?<!notes)\\.(md|txt|html?)$"};
    static const char *const LANGUAGES[] = {".py", ".c"};
    Shelf shelf = {0};
    g_ptr_array_sort(files, by_name);
    for (size_t kind = 0; kind < G_N_ELEMENTS(PAGES); kind++)
        for (guint i = 0; !shelf.page && i < files->len; i++)
            if (matches(PAGES[kind], files->pdata[i]) && is_page_file(files->pdata[i]))
                shelf.page = files->pdata[i];
    for (size_t kind = 0; kind < G_N_ELEMENTS(LANGUAGES); kind++)
        for (guint i = 0; i < files->len && shelf.solution_count < MAX_SHELF_SOLUTIONS; i++)
            if (is_solution(search, files->pdata[i], LANGUAGES[kind]))
                shelf.solutions[shelf.solution_count++] = files->pdata[i];
    for (guint i = 0; i < files->len; i++) shelf.has_code |= matches("\\.(py|c)$", files->pdata[i]);
    return shelf;
}

/* Collections number other things too, so the folder that has this function counts first. Loose
 * files with the number are one problem together. */
static Shelf find_number(const Search *search, int number) {
    g_autoptr(GPtrArray) loose = g_ptr_array_new();
    Shelf best = {0};
    for (guint i = 0; i <= search->entries->len && best.solution_count == 0; i++) {
        const Entry *entry =
            i < search->entries->len ? &g_array_index(search->entries, Entry, i) : NULL;
        if (entry && entry->number != number) continue;
        g_autoptr(GPtrArray) files = g_ptr_array_new();
        if (entry) add_files(entry, entry->is_folder ? files : loose);
        Shelf shelf = shelf_of(search, entry ? files : loose);
        if (shelf.solution_count > 0 && !shelf.page) shelf.page = best.page;
        if (shelf.solution_count > 0 || !best.page) best = shelf;
    }
    best.number = best.page || best.solution_count ? number : 0;
    return best;
}

static bool has_function(const Search *search, const Entry *entry) {
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    add_files(entry, files);
    for (guint i = 0; i < files->len; i++)
        if (is_solution(search, files->pdata[i], ".py") ||
            is_solution(search, files->pdata[i], ".c"))
            return true;
    return false;
}

/* 0 if no problem has the function, and SEVERAL if more than one has. This reads every solution, so
 * it is remembered. */
static int number_by_function(const Search *search, const char *library) {
    const char *key =
        cache_key(say("%s\n%u\n%s", phrase_take(g_canonicalize_filename(library, NULL)),
                      search->entries->len, search->names));
    g_autoptr(GVariant) known = cache_find(key, G_VARIANT_TYPE_INT32);
    if (known) return g_variant_get_int32(known);
    int number = 0;
    for (guint i = 0; number != SEVERAL && i < search->entries->len; i++) {
        const Entry *entry = &g_array_index(search->entries, Entry, i);
        if (entry->number == number || !has_function(search, entry)) continue;
        number = number ? SEVERAL : entry->number;
    }
    known = g_variant_ref_sink(g_variant_new_int32(number));
    if (number) cache_store(key, known);
    return number;
}

/* The functions that only main calls, and the class of a constructor. */
static const char *entry_names(const GPtrArray *functions) {
    const char *names = NULL;
    for (guint i = 0; i < functions->len; i++) {
        const Function *function = functions->pdata[i];
        bool is_entry = !function->is_static && !g_str_equal(function->name, "main") &&
                        !strstr(parameter_types_text(function), "void*");
        for (guint c = 0; c < function->callers->len; c++) {
            const Function *caller = function->callers->pdata[c];
            is_entry &= g_str_equal(caller->name, "main");
        }
        const char *class_name = capture("^(\\w+)Create$", function->name, 1);
        const char *name = class_name ? say("(?i:%s)(Create)?", class_name) : function->name;
        if (is_entry || class_name) names = names ? say("%s|%s", names, name) : name;
    }
    return names ? names : "$^";
}

static int by_path(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->path, ((const Entry *)b)->path);
}

Failure library_find(const char *library, int number, const Program *program, Shelf *shelf) {
    *shelf = (Shelf){0};
    if (!g_file_test(library, G_FILE_TEST_IS_DIR))
        return say("the library %s is not a folder", printable(library));
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(Entry));
    Search search = {entries, &program->source, entry_names(program->functions)};
    search.entry = compiled(say(
        "(?m)^( *def (%1$s)\\(\\s*self|class (%1$s)\\b|\\w[\\w *]*[ *](%1$s) *\\()", search.names));
    for (int pass = 0; pass < 2 && !shelf->number; pass++) {
        g_array_set_size(entries, 0);
        walk(library, 0, pass > 0, entries);
        g_array_sort(entries, by_path);
        if (number) *shelf = find_number(&search, number);
        /* The number of a file or a folder may be a year's or an attempt's. */
        if (number && (shelf->solution_count > 0 || !shelf->has_code)) continue;
        int by_function = number_by_function(&search, library);
        if (by_function)
            *shelf = by_function == SEVERAL ? (Shelf){0} : find_number(&search, by_function);
        if (by_function == SEVERAL) break;
    }
    return NULL;
}
