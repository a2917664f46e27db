#include "runner/meter.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "runner/job.h"
#include "runner/lane.h"
#include "runner/records.h"

static const Job *job;
static Measures measures; /* of the current case */
static int64_t last_reading_ns, all_steps;
static bool is_running;

void meter_init(const Job *measured) {
    job = measured;
}

/* The CPU time since this was last called. */
static int64_t lap_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    int64_t before = last_reading_ns;
    last_reading_ns = now.tv_sec * 1000000000 + now.tv_nsec;
    return last_reading_ns - before;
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
    if (is_running || !job->send_answers) return;
    is_running = true;
    record_own_time(lap_ns());
}

void meter_pause(void) {
    if (is_running) measures.call_ns += lap_ns();
    is_running = false;
}

void meter_end_case(void) {
    if (!job->send_answers) return;
    meter_pause();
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
    return is_past(last_reading_ns, enough.cpu_ns * (is_power_of_two ? 1 : MOST_OVERTIME)) ||
           is_past(measures.output_end, enough.output) ||
           is_past(measures.peak_resident, enough.resident) || is_past(all_steps, enough.steps);
}
