#include "system/scratch.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/files.h"

#define PREFIX "cjudge-"

/* Written once the lock is held. A folder without it is too new, or is not ours at all. */
static const char *marker_in(const char *folder) {
    return say("%s/cjudge-scratch", folder);
}

/* The descriptor, or -1 if the folder is another user's or is in use. */
static int lock(const char *folder) {
    struct stat status;
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) return -1;
    if (fstat(descriptor, &status) == 0 && status.st_uid == getuid() &&
        flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

Failure scratch_create(Scratch *scratch) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp(PREFIX "XXXXXX", &error);
    if (!folder) return say("cannot make a scratch folder: %s", printable(error->message));
    *scratch = (Scratch){g_canonicalize_filename(folder, NULL), lock(folder)};
    return write_file(marker_in(folder), "", 0, true);
}

bool scratch_is_intact(const Scratch *scratch) {
    return scratch->path && access(marker_in(scratch->path), F_OK) == 0;
}

static void remove_abandoned(const char *parent) {
    g_autoptr(GDir) entries = g_dir_open(parent, 0, NULL);
    for (const char *name = NULL; entries && (name = g_dir_read_name(entries));) {
        if (!g_str_has_prefix(name, PREFIX)) continue;
        const char *folder = say("%s/%s", parent, name);
        int descriptor = access(marker_in(folder), F_OK) == 0 ? lock(folder) : -1;
        if (descriptor < 0) continue;
        remove_tree(folder);
        close(descriptor);
    }
}

void scratch_remove(Scratch *scratch) {
    if (!scratch->path) return;
    remove_tree(scratch->path);
    if (scratch->lock >= 0) close(scratch->lock);
    remove_abandoned(folder_of(scratch->path));
    g_clear_pointer(&scratch->path, g_free);
}
