#include "system/progress.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static bool disabled;
static gint64 started, shown_seconds;
static char current_stage[72];

void progress_begin(void) {
    bool can_redraw = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    started = can_redraw && !disabled ? g_get_monotonic_time() : 0;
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
