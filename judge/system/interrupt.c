#include "system/interrupt.h"

#include <signal.h>
#include <stddef.h>

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static volatile sig_atomic_t received;
static bool (*outdated_test)(void *);
static void *outdated_data;

static void on_signal(int number) {
    received = number;
}

void interrupt_init(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
        sigaction(ENDING_SIGNALS[i], &action, &before);
        bool is_nohup = ENDING_SIGNALS[i] == SIGHUP && before.sa_handler == SIG_IGN;
        if (is_nohup) sigaction(SIGHUP, &before, NULL);
    }
}

void interrupt_when(bool (*is_outdated)(void *data), void *data) {
    outdated_test = is_outdated;
    outdated_data = data;
}

bool interrupt_pending(void) {
    return received || (outdated_test && outdated_test(outdated_data));
}

int interrupt_signal(void) {
    return received;
}

void interrupt_forget(void) {
    if (received == SIGINT || received == SIGQUIT) received = 0;
}

void interrupt_finish(void) {
    if (!received) return;
    signal(received, SIG_DFL);
    raise(received);
}
