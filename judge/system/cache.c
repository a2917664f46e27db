#include "system/cache.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "system/files.h"

enum { MAX_CACHE_BYTES = 256 << 20, MAX_HASHED_BYTES = 64 << 20 };

enum { COMPRESSED_FROM = 5 << 20 }; /* below this, reading is quicker than unpacking */

typedef struct {
    const char *path;
    int64_t size, used;
} CacheFile;

static const char *cache_folder(void) {
    /* GLib takes a relative XDG_CACHE_HOME, which its specification says to ignore. */
    const char *home = g_get_user_cache_dir();
    return say("%s/cjudge", g_path_is_absolute(home) ? home : say("%s/.cache", g_get_home_dir()));
}

const char *cache_key(const char *text) {
    return phrase_take(
        g_compute_checksum_for_string(G_CHECKSUM_MD5, say(CJUDGE_VERSION "%s", text), -1));
}

const char *files_digest(const char *const *paths, size_t count) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (size_t i = 0; i < count; i++) {
        size_t size = 0;
        const char *bytes = read_part(paths[i], 0, MAX_HASHED_BYTES, &size);
        g_checksum_update(sum, (const guchar *)bytes, (gssize)size + 1);
    }
    return say("%s", g_checksum_get_string(sum));
}

/* A file is this, and then the value. */
typedef struct {
    uint64_t checksum; /* of what is stored */
    uint64_t size;     /* of the value. If less is stored, that is compressed */
} Header;

static uint64_t checksum(const void *bytes, size_t stored, size_t size) {
    return crc32_z(0, bytes, stored) | (uint64_t)(stored + size) << 32;
}

GVariant *cache_find(const char *key, const GVariantType *type) {
    const char *path = say("%s/%s", cache_folder(), key);
    g_autofree char *file = NULL;
    size_t stored = 0;
    Header header;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &file, &stored, NULL) || stored <= sizeof header)
        return NULL;
    memcpy(&header, file, sizeof header);
    const char *value = file + sizeof header;
    stored -= sizeof header;
    if (header.checksum != checksum(value, stored, header.size) || header.size > MAX_CACHE_BYTES)
        return NULL;
    if (stored < header.size) {
        char *unpacked = g_malloc(header.size);
        uncompress((Bytef *)unpacked, &(uLongf){header.size}, (const Bytef *)value, stored);
        g_free(file);
        value = file = unpacked;
    }
    utimensat(AT_FDCWD, path, NULL, 0);
    char *owner = g_steal_pointer(&file);
    return g_variant_ref_sink(
        g_variant_new_from_data(type, value, header.size, true, g_free, owner));
}

static int newest_first(const void *first, const void *second) {
    const CacheFile *a = first, *b = second;
    return (a->used < b->used) - (a->used > b->used);
}

static void remove_oldest(void) {
    g_autoptr(GDir) folder = g_dir_open(cache_folder(), 0, NULL);
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(CacheFile));
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        const char *path = say("%s/%s", cache_folder(), name);
        GStatBuf status;
        if (g_lstat(path, &status) == 0)
            g_array_append_vals(files, &(CacheFile){path, status.st_size, status.st_mtime}, 1);
    }
    g_array_sort(files, newest_first);
    int64_t total = 0;
    for (guint i = 0; i < files->len; i++) {
        const CacheFile *file = &g_array_index(files, CacheFile, i);
        if ((total += file->size) > MAX_CACHE_BYTES) g_unlink(file->path);
    }
}

void cache_store(const char *key, GVariant *value) {
    const Bytef *plain = g_variant_get_data(value);
    uLongf size = g_variant_get_size(value), stored = size - 1;
    g_autofree char *bytes = g_malloc(sizeof(Header) + size);
    Bytef *body = (Bytef *)bytes + sizeof(Header);
    if (size < COMPRESSED_FROM || compress2(body, &stored, plain, size, Z_BEST_SPEED) != Z_OK)
        memcpy(body, plain, stored = size);
    memcpy(bytes, &(Header){checksum(body, stored, size), size}, sizeof(Header));
    g_mkdir_with_parents(cache_folder(), 0700);
    g_file_set_contents_full(say("%s/%s", cache_folder(), key), bytes,
                             (gssize)(sizeof(Header) + stored), G_FILE_SET_CONTENTS_CONSISTENT,
                             0600, NULL);
    remove_oldest();
}
