#include "cli/folders.h"

#include <string.h>
#include <sys/stat.h>

#include "system/files.h"

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Links to folders are not followed, so that none can lead in a circle. */
static void add_solutions(const char *folder, bool descends, GPtrArray *files) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
        if (*name != '.') g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, by_name);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (is_solution_file(path)) g_ptr_array_add(files, g_strdup(path));
        } else if (descends && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
            add_solutions(path, true, files);
        }
    }
}

static int64_t saved_ns(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec
                                    : 0;
}

/* By the number that --start gives it, or by its function. */
static bool is_for(const char *path, const BuiltIn *problem, const GArray *catalogue) {
    const char *text = read_part(path, 0, MAX_SOURCE_BYTES, NULL),
               *number = capture("^// (\\d+)\\.", text, 1);
    if (number) return catalogue_find(catalogue, number) == problem;
    return mentions(text, problem->function);
}

static Failure keep_latest(GPtrArray *files, const char *wanted) {
    g_autoptr(GArray) catalogue = NULL;
    Failure failure = wanted ? catalogue_read(&catalogue, NULL) : NULL;
    const BuiltIn *problem = wanted && !failure ? catalogue_find(catalogue, wanted) : NULL;
    char *latest = NULL;
    for (guint i = 0; i < files->len; i++) {
        char *path = files->pdata[i];
        if ((!problem || is_for(path, problem, catalogue)) &&
            (!latest || saved_ns(path) > saved_ns(latest)))
            latest = path;
    }
    if (!latest) return say("no file solves %s yet: make start writes one", printable(wanted));
    latest = g_strdup(latest);
    g_ptr_array_set_size(files, 0);
    g_ptr_array_add(files, latest);
    return failure;
}

Failure choose_files(Options *options) {
    GPtrArray *files = options->chosen = g_ptr_array_new_with_free_func(g_free);
    bool has_folder = false;
    for (int i = 0; i < options->file_count; i++) {
        const char *path = options->files[i];
        guint before = files->len;
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            has_folder = true;
            add_solutions(path, !options->takes_latest, files);
            if (files->len == before) return say("%s holds no .c file", printable(path));
        } else if (options->file_count == 1 || !matches("(?i)\\.ref\\.c$", path)) {
            g_ptr_array_add(files, g_strdup(path)); /* a shell's *.c takes the references too */
        }
    }
    if (files->len == 0) return "those are all references";
    bool chooses_one = has_folder && options->takes_latest;
    Failure failure = chooses_one ? keep_latest(files, options->settings.request.problem) : NULL;
    options->is_batch = !chooses_one && (has_folder || options->file_count > 1);
    options->files = (char **)files->pdata;
    options->file_count = (int)files->len;
    return failure;
}
