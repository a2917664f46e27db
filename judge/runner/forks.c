#include "runner/forks.h"

#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>

#include "runner/lane.h"
#include "runner/records.h"

static _Atomic int *fork_count;

static void before_fork(void) {
    if ((*fork_count)++ < MAX_FORKS) return;
    Fault fault = {.kind = FAULT_FORKS, .call = current_call, .trace = lane_trace()};
    records_adopt();
    record(RECORD_FAULT, &fault, sizeof fault);
    kill(0, SIGKILL);
}

void forks_limit(void) {
    fork_count =
        mmap(NULL, sizeof *fork_count, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (fork_count == MAP_FAILED) runner_fail("out of address space");
    pthread_atfork(before_fork, NULL, records_disown);
}
