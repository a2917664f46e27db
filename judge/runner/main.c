/* A runner is the only process that loads user code.
 *
 *   runner        forks a fresh copy of itself for each Job on standard input, so that Valgrind
 *                 boots once however many files and reruns follow
 *   runner FILE   runs the Job in FILE itself, for gdb
 */
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/job.h"
#include "runner/records.h"

static Job job;

static bool read_job(int descriptor) {
    return read(descriptor, &job, sizeof job) == sizeof job;
}

static bool reply(int number) {
    return write(STDIN_FILENO, &number, sizeof number) == sizeof number;
}

int main(int argc, char **argv) {
    if (!records_prepare()) return 1;
    if (argc == 2) {
        if (!read_job(open(argv[1], O_RDONLY))) return 1;
        job_run(&job);
    }
    while (read_job(STDIN_FILENO)) {
        pid_t child = fork();
        if (child < 0) return 1;
        /* On both sides, so that the group exists whichever runs first. */
        setpgid(child, child);
        if (child == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            job_run(&job);
        }
        int status = 0;
        if (!reply(child) || waitpid(child, &status, 0) != child) return 1;
        if (!reply(records_were_lost() ? STATUS_CANNOT_RECORD : status)) return 1;
    }
    return 0;
}
