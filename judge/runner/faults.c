#include "runner/faults.h"

#include <assert.h>
#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runner/job.h"
#include "runner/lane.h"
#include "runner/records.h"
#include "runner/trace.h"

void __ubsan_on_report(void);
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *line, unsigned *column, char **address);

static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

static bool enabled;
static struct sigaction asan_handlers[NSIG];

/* Returns false if another fault came first. */
static bool report(Fault *fault) {
    static _Atomic int fault_count;
    if (!enabled || fault_count++ > 0) return false;
    files_limit(NO_FILE_LIMIT);
    fault->call = current_call;
    fault->has_deep_stack = memory_stack_is_deep();
    fault->trace = trace_here();
    record(RECORD_FAULT, fault, sizeof *fault);
    /* A signal can arrive while a print has half taken the lock, which then never comes free. */
    fflush_unlocked(stdout);
    redirect_to_job_file(STDERR_FILENO, RAW_REPORT_FILE); /* for the sanitizer's own words */
    return true;
}

/* Runs after ASan has printed and let go of its locks, so that it can be asked about addresses. */
static void on_asan_report(const char *text) {
    Fault fault = {.kind = FAULT_ADDRESS,
                   .is_write = __asan_get_report_access_type(),
                   .access_size = (int64_t)__asan_get_report_access_size()};
    snprintf(fault.code, sizeof fault.code, "%s", __asan_get_report_description());
    const char *headline = strstr(text, "AddressSanitizer: ");
    if (headline) {
        headline = strchr(headline, ' ') + 1;
        snprintf(fault.text, sizeof fault.text, "%.*s", (int)strcspn(headline, "\n"), headline);
    }
    /* The interface has no address for a bad free, but each headline starts with one. */
    void *address = NULL;
    const char *number = strstr(fault.text, "0x");
    if (number && sscanf(number, "%p", &address) == 1) fault.place = memory_describe(address);
    report(&fault);
    dprintf(STDERR_FILENO, "%s", text);
}

void __ubsan_on_report(void) {
    const char *kind = NULL, *message = NULL, *file = NULL;
    unsigned line = 0, column = 0;
    char *address = NULL;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    Fault fault = {.kind = FAULT_UNDEFINED};
    snprintf(fault.code, sizeof fault.code, "%s", kind);
    snprintf(fault.text, sizeof fault.text, "%s", message);
    report(&fault);
}

static void on_fatal_signal(int number, siginfo_t *info, void *context) {
    Fault fault = {.kind = FAULT_SIGNAL, .signal = number, .place.region = REGION_WILD};
    bool has_address = number == SIGSEGV && info->si_code > 0 && info->si_code != SI_KERNEL;
    if (has_address && memory_is_stack_guard(info->si_addr)) fault.kind = FAULT_STACK_OVERFLOW;
    else if (has_address) fault.place = memory_describe(info->si_addr);
    report(&fault);
    if (asan_handlers[number].sa_flags & SA_SIGINFO)
        asan_handlers[number].sa_sigaction(number, info, context);
    _exit(1);
}

/* At a limit. The judge kills the process soon after, so a report under way may finish. */
static void on_stop(int number, siginfo_t *info, void *context) {
    (void)info;
    (void)context;
    if (report(&(Fault){.kind = FAULT_STOPPED, .signal = number})) _exit(1);
}

void __assert_fail(const char *assertion, const char *file, unsigned line, const char *function) {
    (void)file;
    (void)line;
    (void)function;
    Fault fault = {.kind = FAULT_ASSERT};
    snprintf(fault.text, sizeof fault.text, "%s", assertion);
    job_try_to_skip_case(&fault);
    report(&fault);
    abort();
}

static void on_exit_call(int status, void *unused) {
    (void)unused;
    report(&(Fault){.kind = FAULT_EXIT, .exit_status = status});
}

void lane_raise(Fault *fault) {
    report(fault);
    if (!enabled) abort(); /* for gdb */
    _exit(1);
}

void faults_init(void) {
    static char signal_stack[1 << 18];
    enabled = true;
    sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_fatal_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS; i++)
        sigaction(FATAL_SIGNALS[i], &action, &asan_handlers[FATAL_SIGNALS[i]]);
    action.sa_sigaction = on_stop;
    sigaction(SIGXCPU, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);

    /* ASan starts printing before any hook runs, which would land among the solution's prints. */
    __sanitizer_set_report_fd(
        (void *)(intptr_t)open("/dev/null", O_WRONLY)); // NOLINT(*-no-int-to-ptr)
    __asan_set_error_report_callback(on_asan_report);
    on_exit(on_exit_call, NULL);
}
