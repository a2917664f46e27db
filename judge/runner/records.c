#include "runner/records.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

int current_case, current_call;
static const char *job_directory;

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

void records_init(const char *directory) {
    job_directory = directory;
    *could_not_record = false;
    records_adopt();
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

void record(RecordKind kind, const void *payload, size_t size) {
    if (in_forked_process()) return;
    int64_t limit = file_limit;
    files_limit(NO_FILE_LIMIT);
    RecordHeader header = {kind, size};
    int descriptor = append_to(RECORDS_FILE);
    struct iovec parts[] = {{&header, sizeof header}, {(void *)payload, size}};
    if (writev(descriptor, parts, 2) != (ssize_t)(sizeof header + size)) {
        *could_not_record = true;
        _exit(1);
    }
    close(descriptor);
    files_limit(limit);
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
