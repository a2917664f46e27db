/* What counts as a save is a change in the files' stat, which also holds for editors that save by
 * renaming and for Windows drives under WSL, where no events arrive. inotify makes it prompt. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "report/report.h"
#include "system/files.h"
#include "system/interrupt.h"
#include "system/progress.h"

enum { POLL_MS = 200, RENAME_GAP_MS = 500 };

typedef struct {
    const char *source;
    GPtrArray *paths;
    int events;
    guint64 judged_stamp;
    bool is_outdated;
} Watch;

static void watch_path(Watch *watch, const char *path) {
    g_ptr_array_add(watch->paths, g_strdup(path));
    g_autofree char *target = realpath(path, NULL);
    inotify_add_watch(watch->events, folder_of(target ? target : path),
                      IN_CLOSE_WRITE | IN_MOVED_TO);
}

/* The source and, even if they do not exist yet, its page, its references and all that it includes.
 * The last judgement may have read others. */
static void list_paths(Watch *watch, const ProblemRequest *request, const Judgement *last) {
    g_autoptr(GPtrArray) paths = included_files(watch->source);
    add_own_files(paths, watch->source, request);
    for (const char *const *path = last->files_read; path && *path; path++)
        g_ptr_array_add(paths, (char *)*path);
    g_ptr_array_set_size(watch->paths, 0);
    for (guint i = 0; i < paths->len; i++) watch_path(watch, paths->pdata[i]);
}

static guint64 stamp_of(const Watch *watch) {
    guint64 stamp = 0;
    for (guint i = 0; i < watch->paths->len; i++) {
        struct stat status;
        if (stat(watch->paths->pdata[i], &status) != 0) status = (struct stat){0};
        const guint64 parts[] = {status.st_ino, status.st_size, status.st_ctim.tv_sec,
                                 status.st_ctim.tv_nsec};
        for (size_t part = 0; part < G_N_ELEMENTS(parts); part++)
            stamp = (stamp ^ parts[part]) * 0x100000001B3U;
    }
    return stamp;
}

/* Two saves of one size within a tick of the file system's clock have one stamp, but two events. */
static bool read_events(const Watch *watch) {
    _Alignas(struct inotify_event) char buffer[4096];
    g_autofree char *source_name = g_path_get_basename(watch->source);
    bool was_saved = false;
    for (ssize_t size = 0; (size = read(watch->events, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            was_saved |= event->len > 0 && g_str_equal(event->name, source_name);
            at += sizeof *event + event->len;
        }
    }
    return was_saved;
}

static bool is_outdated(void *data) {
    Watch *watch = data;
    if (read_events(watch) || stamp_of(watch) != watch->judged_stamp) watch->is_outdated = true;
    return watch->is_outdated;
}

static void await_event(const Watch *watch, int milliseconds) {
    poll(&(struct pollfd){.fd = watch->events, .events = POLLIN}, 1, milliseconds);
}

/* Some editors move the old file away before they write the new one. */
static void await_source(const Watch *watch) {
    gint64 deadline = g_get_monotonic_time() + (gint64)RENAME_GAP_MS * 1000;
    while (access(watch->source, F_OK) != 0 && g_get_monotonic_time() < deadline &&
           !interrupt_signal()) {
        read_events(watch);
        await_event(watch, POLL_MS / 10);
    }
}

static void show(const Judgement *judgement, const Options *options) {
    bool clears = options->format != FORMAT_JSON && is_screen(STDOUT_FILENO);
    if (clears) fputs("\033[H\033[2J", stdout);
    report_print(judgement, options->format);
    if (options->format == FORMAT_JSON) return;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    printf("\nJudged at %s. Watching for the next save; Ctrl-C ends.\n%s",
           phrase_take(g_date_time_format(now, "%T")), clears ? "" : "\n");
    fflush(stdout);
}

int command_watch(const Options *options, Session *session) {
    g_autoptr(GString) text = g_string_new(NULL);
    Failure failure = read_user_file(options->files[0], MAX_SOURCE_BYTES, text);
    if (failure) return report_refusal(failure);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    Watch watch = {options->files[0], paths, inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    interrupt_when(is_outdated, &watch);
    list_paths(&watch, &options->settings.request, &(Judgement){0});
    while (!interrupt_signal()) {
        await_source(&watch);
        read_events(&watch);
        watch.judged_stamp = stamp_of(&watch);
        watch.is_outdated = false;
        Judgement judgement = {.file = options->files[0], .failure = session_recover(session)};
        if (!judgement.failure)
            judgement = judge_file(session, options->files[0], &options->settings, NULL, NULL);
        bool is_current = !interrupt_pending();
        list_paths(&watch, &options->settings.request, &judgement);
        watch.judged_stamp = stamp_of(&watch);
        if (is_current) show(&judgement, options);
        /* A runner that had to be dropped boots again while the user thinks. */
        if (!options->settings.skip_valgrind && !interrupt_signal() && session->scratch.path)
            session_boot(session, LANE_VALGRIND);
        phrases_release();
        while (!interrupt_pending()) await_event(&watch, POLL_MS);
    }
    interrupt_when(NULL, NULL);
    close(watch.events);
    return EXIT_PASSED;
}
