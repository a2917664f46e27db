#include "system/machine.h"

#include <sys/resource.h>
#include <sys/statvfs.h>

#include "system/files.h"

enum { LEAST_FREE_BYTES = 256 << 10 };

static const struct {
    int resource;
    rlim_t least;
    const char *name;
} NEEDS[] = {
    {RLIMIT_FSIZE, 64 << 20, "the size of files (ulimit -f)"},
    {RLIMIT_CPU, 30, "CPU time (ulimit -t)"},
    {RLIMIT_NOFILE, 64, "open files (ulimit -n)"},
    /* AddressSanitizer reserves terabytes that it never touches. */
    {RLIMIT_AS, RLIM_INFINITY, "address space (ulimit -v)"},
    {RLIMIT_DATA, RLIM_INFINITY, "data (ulimit -d)"},
};

static Failure too_low(const char *name) {
    return say("this shell's limit on %s is too low: use a shell without it", name);
}

Failure machine_prepare(const char *directory) {
    for (size_t i = 0; i < G_N_ELEMENTS(NEEDS); i++) {
        struct rlimit limit;
        getrlimit(NEEDS[i].resource, &limit);
        if (limit.rlim_max < NEEDS[i].least) return too_low(NEEDS[i].name);
        if (limit.rlim_cur >= NEEDS[i].least) continue;
        limit.rlim_cur = NEEDS[i].resource == RLIMIT_NOFILE ? NEEDS[i].least : limit.rlim_max;
        setrlimit(NEEDS[i].resource, &limit);
    }
    struct statvfs disk;
    if (statvfs(directory, &disk) == 0 && disk.f_flag & ST_NOEXEC)
        return say(
            "programs may not run in %s, which is mounted noexec: set TMPDIR to another folder",
            printable(folder_of(directory)));
    return machine_is_full(directory);
}

Failure machine_is_full(const char *directory) {
    struct statvfs disk;
    if (statvfs(directory, &disk) != 0 || disk.f_blocks == 0 ||
        disk.f_bavail * disk.f_frsize >= LEAST_FREE_BYTES)
        return NULL;
    return say("no space is left in %s: free some, or set TMPDIR to another folder",
               printable(folder_of(directory)));
}

Failure machine_lacks_stack(size_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    return limit.rlim_max < bytes ? too_low("the stack (ulimit -s)") : NULL;
}
