#include "runner/job.h"

#include <fcntl.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runner/audit.h"
#include "runner/forks.h"
#include "runner/lane.h"
#include "runner/meter.h"
#include "runner/records.h"
#include "runner/stores.h"

static bool may_skip;
static jmp_buf skipped;

void job_try_to_skip_case(Fault *fault) {
    if (!may_skip) return;
    fault->survivable = true;
    fault->trace = lane_trace();
    record(RECORD_FAULT, fault, sizeof *fault);
    longjmp(skipped, 1);
}

static void capture_prints(const Job *job) {
    static char buffer[1 << 16];
    int nothing = open("/dev/null", O_RDWR);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++) dup2(nothing, descriptor);
    close(nothing);
    if (job->send_answers) {
        redirect_to_job_file(STDOUT_FILENO, OUTPUT_FILE);
        dup2(STDOUT_FILENO, STDERR_FILENO);
    }
    /* The print that passes the limit is stopped on its own line. */
    if (job->output_limit) files_limit(job->output_limit + 1);
    /* One full buffer keeps both streams in order and fast. The fault handlers flush it. */
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    stderr = stdout;
}

static const char *map_inputs(const char *path) {
    int descriptor = open(path, O_RDONLY);
    void *inputs =
        mmap(NULL, lseek(descriptor, 0, SEEK_END), PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (inputs == MAP_FAILED) runner_fail("cannot map the inputs");
    close(descriptor);
    return inputs;
}

static void save_globals(const Experiment *experiment, const char *base, char **initial) {
    for (int i = 0; i < experiment->global_count; i++) {
        const WatchedGlobal *global = &experiment->globals[i];
        initial[i] = memcpy(resize(NULL, global->size), base + global->address, global->size);
    }
}

static void compare_globals(const Experiment *experiment, char *base, char **initial) {
    static GlobalState states[MAX_GLOBALS];
    for (int i = 0; i < experiment->global_count; i++) {
        const WatchedGlobal *global = &experiment->globals[i];
        char *current = base + global->address;
        size_t shown = global->size < sizeof(int64_t) ? global->size : sizeof(int64_t);
        states[i].changed = memcmp(current, initial[i], global->size) != 0;
        memcpy(&states[i].initial, initial[i], shown);
        memcpy(&states[i].current, current, shown);
        if (global->restore) memcpy(current, initial[i], global->size);
    }
    record(RECORD_GLOBALS, states, experiment->global_count * sizeof *states);
}

static void record_provenance(const Call *call) {
    Provenance provenance = {.size_stored = stores_last(call->size_slot),
                             .columns_stored = stores_last(call->columns_slot),
                             .return_line = stores_return_line()};
    if (provenance.columns_stored) provenance.length_stored = stores_last(*call->columns_slot);
    record(RECORD_PROVENANCE, &provenance, sizeof provenance);
}

/* gdb stops here, to skip the calls that are only replayed. */
__attribute__((noinline, used)) void cjudge_chosen_call_begins(void) {
    __asm__ volatile("");
}

/* Returns whether every result was readable. Not inlined, so that its frame and the pointers in it
 * are gone by the leak check. */
__attribute__((noinline)) static bool make_calls(const Job *job, char *base, int index,
                                                 const char *input, Buffer *answer) {
    int count = (int)inputs_number(&input);
    bool is_last_case = index == job->last_case, readable = true;
    void *object = NULL;
    Call call;
    for (int i = 0; readable && i < count; i++) {
        current_call = i;
        call_init(&call, job, &input);
        bool frees_object = i == count - 1 && call.signature->role == ROLE_METHOD;
        if (frees_object) memory_hand_back(object);
        if (is_last_case && i == job->chosen_call) cjudge_chosen_call_begins();
        call_make(&call, job, base, &object);
        if (in_forked_process()) _exit(0);
        if (i == count - 1) meter_end_case();
        if (job->is_traced && (!is_last_case || i <= job->chosen_call)) record_provenance(&call);
        readable = !lane_saw_error() && audit_answer(job, &call, is_last_case, answer);
    }
    /* A pointer left behind would hide a leak once its address is reused. */
    explicit_bzero(&call, sizeof call);
    explicit_bzero(&object, sizeof object);
    return readable;
}

static bool run_case(const Job *job, char *base, int index, const char *input) {
    static Buffer answer;
    answer.size = 0;
    stores_begin_case();
    meter_begin_case();
    if (setjmp(skipped)) {
        meter_end_case();
        inputs_release();
        return true;
    }
    bool readable = make_calls(job, base, index, input, &answer);
    if (readable) inputs_release();
    if (lane_saw_error()) record(RECORD_BAD_CALL, &current_call, sizeof current_call);
    readable = readable && !lane_saw_error();
    if (readable) record(RECORD_ANSWER, answer.bytes, answer.size);
    return readable;
}

static bool run_cases(const Job *job, char *base, const char *input, char **initial_globals) {
    for (int index = 0; index <= job->last_case; index++) {
        int64_t size = inputs_number(&input);
        input += size;
        if (index < job->first_case) continue;
        current_case = index;
        record(RECORD_BEGIN, &index, sizeof index);
        if (index == job->last_case && job->experiment.global_count)
            compare_globals(&job->experiment, base, initial_globals);
        if (!run_case(job, base, index, input - size)) return false;
        if (meter_has_had_enough(index + 1 - job->first_case)) break;
    }
    return true;
}

void job_run(const Job *job) {
    static char *initial_globals[MAX_GLOBALS];
    may_skip = job->skips_failures;
    records_init(job->directory);
    if (chdir(job->directory) != 0) runner_fail("cannot enter the scratch folder");
    if (!job->under_debugger) capture_prints(job);
    const char *inputs = map_inputs(job->inputs);
    memory_init(__builtin_frame_address(0));
    meter_init(job);
    lane_init(job);
    stores_watch_return(job->experiment.watched_return);
    forks_limit();
    record(RECORD_READY, NULL, 0);
    char *base = memory_load_solution(job->object);
    save_globals(&job->experiment, base, initial_globals);
    if (!run_cases(job, base, inputs, initial_globals)) _exit(0);
    if (job->finds_leaks) lane_find_leaks();
    record(RECORD_END, NULL, 0);
    _exit(0);
}
