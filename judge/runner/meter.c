#include "runner/meter.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "runner/job.h"
#include "runner/lane.h"
#include "runner/records.h"

/* The CPU clock costs a system call, which is more than a quick method takes. So the stretches are
 * timed by the wall, and now and then the CPU time is shared out in their proportion. */
enum { SHARING_NS = 200 * 1000, OWN_TIME_FACTOR = 4 };

static const Job *job;
static Measures measures; /* of the current case */
static int64_t all_cpu_ns, solution_cpu_ns, all_steps;
static int64_t last_wall_ns, own_wall_ns, solution_wall_ns; /* the two since the last sharing */
static bool is_running;

static int64_t now_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

void meter_init(const Job *measured) {
    job = measured;
    last_wall_ns = now_ns(CLOCK_MONOTONIC);
}

static void share_cpu_time(void) {
    int64_t spent = now_ns(CLOCK_THREAD_CPUTIME_ID) - all_cpu_ns;
    double part = (double)solution_wall_ns / (double)(solution_wall_ns + own_wall_ns + 1);
    int64_t solutions = (int64_t)(part * (double)spent);
    all_cpu_ns += spent;
    solution_cpu_ns += solutions;
    measures.call_ns += solutions;
    record_own_time(spent - solutions);
    own_wall_ns = solution_wall_ns = 0;
}

static void switch_to(bool solution) {
    int64_t now = now_ns(CLOCK_MONOTONIC);
    *(is_running ? &solution_wall_ns : &own_wall_ns) += now - last_wall_ns;
    last_wall_ns = now;
    is_running = solution;
    if (solution_wall_ns + own_wall_ns > SHARING_NS) share_cpu_time();
}

__attribute__((noinline)) static void run_out_of_steps(void) {
    Fault fault = {.kind = FAULT_STEPS};
    job_try_to_skip_case(&fault);
    lane_raise(&fault);
}

/* With -fsanitize-coverage=trace-pc, gcc calls this in each stretch of code without a branch. */
void __sanitizer_cov_trace_pc(void) {
    if (++measures.steps == job->step_limit) run_out_of_steps();
}

void meter_begin_case(void) {
    measures = (Measures){0};
}

void meter_resume(void) {
    if (job->send_answers) switch_to(true);
}

void meter_pause(void) {
    if (job->send_answers) switch_to(false);
}

void meter_end_case(void) {
    if (!job->send_answers) return;
    switch_to(false);
    share_cpu_time();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    fflush(stdout);
    measures.peak_heap = lane_take_peak_heap();
    measures.peak_resident = usage.ru_maxrss * 1024;
    measures.output_end = job_file_size(OUTPUT_FILE);
    all_steps += measures.steps;
    record(RECORD_MEASURES, &measures, sizeof measures);
}

static bool is_past(int64_t used, int64_t enough) {
    return enough > 0 && used > enough;
}

bool meter_has_had_enough(int cases_done) {
    Enough enough = job->enough;
    bool is_power_of_two = (cases_done & (cases_done - 1)) == 0;
    int64_t cpu_ns = enough.cpu_ns * (is_power_of_two ? 1 : MOST_OVERTIME);
    return is_past(solution_cpu_ns, cpu_ns) || is_past(all_cpu_ns, OWN_TIME_FACTOR * cpu_ns) ||
           is_past(measures.output_end, enough.output) ||
           is_past(measures.peak_resident, enough.resident) || is_past(all_steps, enough.steps);
}
