#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Failure cannot(const char *verb, const char *path) {
    const char *cause = g_strerror(errno);
    return say("cannot %s %s: %s", verb, printable(path), cause);
}

Failure read_user_file(const char *path, int64_t limit, GString *text) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) return cannot("read", path);
    if (!S_ISREG(status.st_mode)) return say("%s is not a regular file", printable(path));
    if (status.st_size > limit)
        return say("%s is too large: %s, and the limit is %s", printable(path),
                   size_text(status.st_size), size_text(limit));
    g_autofree char *bytes = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL)) return cannot("read", path);
    g_autofree char *converted = NULL;
    if (g_str_has_prefix(bytes, "\xFF\xFE") || g_str_has_prefix(bytes, "\xFE\xFF")) {
        converted = g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL);
        if (!converted) return say("%s is damaged UTF-16: save it as UTF-8", printable(path));
    }
    const char *start = converted ? converted : bytes;
    size_t mark = g_str_has_prefix(start, "\xEF\xBB\xBF") ? 3 : 0;
    if (memchr(start, '\0', size))
        return say("%s is not text, as it holds NUL bytes: save it as UTF-8", printable(path));
    g_string_append_len(text, start + mark, (gssize)(size - mark));
    return NULL;
}

int64_t file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

const char *read_part(const char *path, int64_t offset, size_t limit, size_t *size) {
    size_t wanted = MIN(limit, (size_t)MAX(file_size(path) - offset, 0));
    char *bytes = g_malloc0(wanted + 1);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    ssize_t got = descriptor < 0 ? 0 : pread(descriptor, bytes, wanted, offset);
    if (descriptor >= 0) close(descriptor);
    if (size) *size = (size_t)MAX(got, 0);
    return phrase_take(bytes);
}

Failure write_file(const char *path, const void *bytes, size_t size, bool exclusive) {
    FILE *file = fopen(path, exclusive ? "wxe" : "we");
    if (!file) return cannot("create", path);
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written ? NULL : cannot("write", path);
}

const char *fresh_path(const char *folder) {
    static int count;
    return say("%s/%d", folder, ++count);
}

Failure make_folder(const char *path) {
    return mkdir(path, 0700) == 0 ? NULL : cannot("create", path);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

const char *folder_of(const char *path) {
    return phrase_take(g_path_get_dirname(path));
}

const char *name_of(const char *path) {
    return phrase_take(g_path_get_basename(path));
}

const char *sibling_path(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
    return say("%.*s%s", (int)stem, path, extension);
}

const char *existing_sibling(const char *path, const char *extension) {
    const char *plain = sibling_path(path, extension),
               *shouted = sibling_path(path, phrase_take(g_ascii_strup(extension, -1)));
    if (g_file_test(plain, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) return plain;
    return g_file_test(shouted, G_FILE_TEST_EXISTS) ? shouted : NULL;
}

const char *home_path(const char *relative) {
    const char *program = phrase_take(g_file_read_link("/proc/self/exe", NULL));
    return say("%s/%s", folder_of(folder_of(program ? program : "build/cjudge")), relative);
}
