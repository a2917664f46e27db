#include "system/progress.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static bool disabled;
static gint64 started, shown_seconds;
static char current_stage[72];

bool is_screen(int descriptor) {
    return isatty(descriptor) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void progress_begin(void) {
    started = is_screen(STDERR_FILENO) && !disabled ? g_get_monotonic_time() : 0;
}

void progress_stage(const char *stage) {
    if (g_strcmp0(stage, current_stage) != 0) progress_clear();
    g_strlcpy(current_stage, stage, sizeof current_stage);
}

void progress_tick(void) {
    int seconds = started ? (int)((g_get_monotonic_time() - started) / G_USEC_PER_SEC) : 0;
    if (seconds == shown_seconds) return;
    fprintf(stderr, "\r\033[K%s... %d s", current_stage, seconds);
    shown_seconds = seconds;
}

void progress_clear(void) {
    if (shown_seconds) fputs("\r\033[K", stderr);
    shown_seconds = 0;
}

void progress_end(void) {
    progress_clear();
    started = 0;
}

void progress_disable(void) {
    disabled = true;
    started = shown_seconds = 0;
}
