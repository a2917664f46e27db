#include "runner/records.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WINDOW_BYTES = 128 << 10 };

int current_case, current_call;
static const char *job_directory;

static RecordsHead *head;
/* Only the end of the file is mapped, since mapped pages count as the solution's memory. */
static struct {
    char *bytes;
    uint64_t start, size;
} window;
static bool is_forked;
static bool *could_not_record;
static int64_t file_limit = NO_FILE_LIMIT;

bool records_prepare(void) {
    could_not_record = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return could_not_record != MAP_FAILED;
}

bool records_were_lost(void) {
    return *could_not_record;
}

void records_adopt(void) {
    is_forked = false;
}

void records_disown(void) {
    is_forked = true;
}

bool in_forked_process(void) {
    return is_forked;
}

static const char *job_file(const char *name) {
    static char path[PATH_MAX + NAME_MAX];
    stpcpy(stpcpy(stpcpy(path, job_directory), "/"), name);
    return path;
}

static int append_to(const char *name) {
    return open(job_file(name), O_WRONLY | O_CREAT | O_APPEND, 0600);
}

void files_limit(int64_t bytes) {
    struct rlimit limit;
    if (bytes == file_limit || getrlimit(RLIMIT_FSIZE, &limit) != 0) return;
    file_limit = bytes;
    limit.rlim_cur = (rlim_t)bytes < limit.rlim_max ? (rlim_t)bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void *map_records(uint64_t start, uint64_t size) {
    int64_t limit = file_limit;
    files_limit(NO_FILE_LIMIT);
    int descriptor = open(job_file(RECORDS_FILE), O_RDWR | O_CREAT, 0600);
    void *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, (off_t)start);
    if (bytes == MAP_FAILED || posix_fallocate(descriptor, (off_t)start, (off_t)size) != 0) {
        *could_not_record = true;
        _exit(1);
    }
    close(descriptor);
    files_limit(limit);
    return bytes;
}

void records_init(const char *directory) {
    job_directory = directory;
    *could_not_record = false;
    records_adopt();
    head = map_records(0, sizeof *head);
    head->end = sizeof *head;
}

/* A signal's handler records too, and must not meet half a window. */
static void move_window(size_t needed) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    if (window.bytes) munmap(window.bytes, window.size);
    window.start = head->end - head->end % (uint64_t)getpagesize();
    window.size = needed + WINDOW_BYTES;
    window.bytes = map_records(window.start, window.size);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

void record(RecordKind kind, const void *payload, size_t size) {
    if (in_forked_process()) return;
    RecordHeader header = {kind, size};
    uint64_t end = head->end + sizeof header + size;
    if (end > window.start + window.size) move_window(sizeof header + size);
    char *next = mempcpy(window.bytes + (head->end - window.start), &header, sizeof header);
    if (size > 0) memcpy(next, payload, size);
    __atomic_store_n(&head->end, end, __ATOMIC_RELEASE);
}

void record_own_time(int64_t ns) {
    head->own_ns += ns;
}

void runner_fail(const char *cause) {
    record(RECORD_ERROR, cause, strlen(cause));
    _exit(1);
}

void runner_refuse(const char *cause) {
    record(RECORD_REFUSAL, cause, strlen(cause));
    _exit(1);
}

void redirect_to_job_file(int target, const char *name) {
    int descriptor = append_to(name);
    if (descriptor == target) return;
    dup2(descriptor, target);
    close(descriptor);
}

int64_t job_file_size(const char *name) {
    struct stat status;
    return stat(job_file(name), &status) == 0 ? status.st_size : 0;
}
