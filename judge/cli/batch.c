/* Many files: a worker process for each core, each with a session of its own. The parent hands out
 * one file at a time, and prints the lines in the order of the command line. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/commands.h"
#include "report/report.h"
#include "system/interrupt.h"
#include "system/progress.h"

enum { MAX_WORKERS = 64, MAX_NAME_WIDTH = 60, POLL_MS = 100 };

typedef struct {
    int status;
    bool is_accepted;
    size_t line_size, failure_size;
} ReplyHeader;

typedef struct {
    int status;
    bool is_accepted;
    char *line, *failure; /* `line` is NULL until the file is done */
} Row;

typedef struct {
    const Options *options;
    int name_width;
    Row *rows;
    int handed_out, done, printed;
    int worker_count;
    struct pollfd sockets[MAX_WORKERS]; /* fd is -1 once the worker has nothing left to do */
    pid_t processes[MAX_WORKERS];
    int file_of[MAX_WORKERS];
} Pool;

static bool send_all(int socket, const void *bytes, size_t size) {
    return send(socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool receive_all(int socket, void *bytes, size_t size) {
    return size == 0 || recv(socket, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

static void work(const Pool *pool, int socket) {
    const Options *options = pool->options;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    tasks_init();
    progress_disable();
    Session session;
    g_autofree char *no_session = g_strdup(session_init(&session, options->settings.verbose));
    for (int index = 0; !interrupt_signal() && receive_all(socket, &index, sizeof index);
         phrases_release()) {
        const char *file = options->files[index];
        Judgement judgement = no_session
                                  ? (Judgement){file, no_session}
                                  : judge_file(&session, file, &options->settings, NULL, NULL);
        if (interrupt_signal()) break;
        const char *line = report_line(&judgement, report_wants_color(), pool->name_width);
        if (options->format == FORMAT_JSON) line = report_json(&judgement);
        if (options->format == FORMAT_QUICKFIX) line = report_quickfix(&judgement);
        /* A row has its own reason. */
        const char *failure = judgement.failure && options->format == FORMAT_JSON
                                  ? say("%s: %s", printable(file), judgement.failure)
                                  : "";
        ReplyHeader header;
        memset(&header, 0, sizeof header);
        header.status = judgement_status(&judgement);
        header.is_accepted = judgement.verdict == VERDICT_ACCEPTED;
        header.line_size = strlen(line);
        header.failure_size = strlen(failure);
        if (!send_all(socket, &header, sizeof header) ||
            !send_all(socket, say("%s%s", line, failure), header.line_size + header.failure_size))
            break;
    }
    session_release(&session);
}

static void retire(Pool *pool, int worker) {
    if (pool->sockets[worker].fd >= 0) close(pool->sockets[worker].fd);
    pool->sockets[worker].fd = -1;
}

static bool start_worker(Pool *pool) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
    pid_t process = fork();
    if (process == 0) {
        for (int other = 0; other < pool->worker_count; other++) retire(pool, other);
        close(ends[0]);
        work(pool, ends[1]);
        _exit(0);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return false;
    }
    pool->processes[pool->worker_count] = process;
    pool->sockets[pool->worker_count++] = (struct pollfd){.fd = ends[0], .events = POLLIN};
    return true;
}

static void hand_out(Pool *pool, int worker) {
    if (pool->handed_out == pool->options->file_count) {
        retire(pool, worker);
        return;
    }
    pool->file_of[worker] = pool->handed_out++;
    send_all(pool->sockets[worker].fd, &pool->file_of[worker], sizeof(int));
}

static bool collect(Pool *pool, int worker) {
    int socket = pool->sockets[worker].fd;
    ReplyHeader header;
    if (!receive_all(socket, &header, sizeof header)) return false;
    Row *row = &pool->rows[pool->file_of[worker]];
    *row = (Row){header.status, header.is_accepted, g_malloc0(header.line_size + 1),
                 g_malloc0(header.failure_size + 1)};
    pool->done++;
    return receive_all(socket, row->line, header.line_size) &&
           receive_all(socket, row->failure, header.failure_size);
}

static void print_ready(Pool *pool) {
    for (; pool->printed < pool->options->file_count && pool->rows[pool->printed].line;
         pool->printed++) {
        const Row *row = &pool->rows[pool->printed];
        progress_clear();
        fputs(row->line, stdout);
        fflush(stdout);
        if (*row->failure) report_refusal(row->failure);
    }
}

static Failure supervise(Pool *pool) {
    int file_count = pool->options->file_count;
    int wanted = MIN(MIN((int)g_get_num_processors(), MAX_WORKERS), file_count);
    while (pool->worker_count < wanted && start_worker(pool))
        hand_out(pool, pool->worker_count - 1);
    if (pool->worker_count == 0) return "cannot start a worker process";
    while (pool->done < file_count && !interrupt_signal()) {
        progress_stage(say("Judged %d of %d files", pool->done, file_count));
        progress_tick();
        if (poll(pool->sockets, pool->worker_count, POLL_MS) <= 0) continue;
        for (int worker = 0; worker < pool->worker_count; worker++) {
            if (!pool->sockets[worker].revents) continue;
            if (!collect(pool, worker))
                return say("the worker for %s was killed",
                           printable(pool->options->files[pool->file_of[worker]]));
            hand_out(pool, worker);
        }
        print_ready(pool);
    }
    return NULL;
}

static int print_total(const Pool *pool) {
    int counts[EXIT_NOT_JUDGED + 1] = {0}, flawed = 0, worst = EXIT_PASSED;
    for (int i = 0; i < pool->options->file_count; i++) {
        const Row *row = &pool->rows[i];
        if (row->status == EXIT_AT_FAULT && row->is_accepted) flawed++;
        else counts[row->status]++;
        worst = MAX(worst, row->status);
    }
    if (pool->options->format != FORMAT_JSON)
        printf("\n%s: %d passed, %s%d failed%s\n", counted(pool->options->file_count, "file"),
               counts[EXIT_PASSED], flawed ? say("%d accepted with a finding, ", flawed) : "",
               counts[EXIT_AT_FAULT],
               counts[EXIT_NOT_JUDGED] ? say(", %d not judged", counts[EXIT_NOT_JUDGED]) : "");
    return worst;
}

int command_batch(const Options *options) {
    Pool pool = {options, .rows = g_new0(Row, options->file_count)};
    for (int i = 0; i < options->file_count; i++)
        pool.name_width =
            CLAMP(width_of(printable(options->files[i])), pool.name_width, MAX_NAME_WIDTH);
    progress_begin();
    Failure failure = supervise(&pool);
    progress_end();
    for (int worker = 0; worker < pool.worker_count; worker++) {
        retire(&pool, worker);
        kill(pool.processes[worker], SIGTERM);
    }
    for (int worker = 0; worker < pool.worker_count; worker++)
        waitpid(pool.processes[worker], NULL, 0);
    tasks_kill_strays();
    int status = interrupt_signal() ? EXIT_NOT_JUDGED
                 : failure          ? report_refusal(failure)
                                    : print_total(&pool);
    for (int i = 0; i < options->file_count; i++) {
        g_free(pool.rows[i].line);
        g_free(pool.rows[i].failure);
    }
    g_free(pool.rows);
    return status;
}
