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
} Outcome;

typedef struct {
    const Options *options;
    int name_width;
    Outcome *outcomes;
    int handed_out, done, printed;
    int worker_count;
    struct pollfd sockets[MAX_WORKERS]; /* fd is -1 once the worker has nothing left to do */
    pid_t processes[MAX_WORKERS];
    int file_of[MAX_WORKERS];
} Batch;

static bool send_all(int socket, const void *bytes, size_t size) {
    return send(socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

static bool receive_all(int socket, void *bytes, size_t size) {
    return size == 0 || recv(socket, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

static void work(const Batch *batch, int socket) {
    const Options *options = batch->options;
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
        const char *line = options->json
                               ? report_json(&judgement)
                               : report_line(&judgement, report_wants_color(), batch->name_width);
        /* A row has its own reason. */
        const char *failure = judgement.failure && options->json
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

static void retire(Batch *batch, int worker) {
    if (batch->sockets[worker].fd >= 0) close(batch->sockets[worker].fd);
    batch->sockets[worker].fd = -1;
}

static bool start_worker(Batch *batch) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
    pid_t process = fork();
    if (process == 0) {
        for (int other = 0; other < batch->worker_count; other++) retire(batch, other);
        close(ends[0]);
        work(batch, ends[1]);
        _exit(0);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return false;
    }
    batch->processes[batch->worker_count] = process;
    batch->sockets[batch->worker_count++] = (struct pollfd){.fd = ends[0], .events = POLLIN};
    return true;
}

static void hand_out(Batch *batch, int worker) {
    if (batch->handed_out == batch->options->file_count) {
        retire(batch, worker);
        return;
    }
    batch->file_of[worker] = batch->handed_out++;
    send_all(batch->sockets[worker].fd, &batch->file_of[worker], sizeof(int));
}

static bool collect(Batch *batch, int worker) {
    int socket = batch->sockets[worker].fd;
    ReplyHeader header;
    if (!receive_all(socket, &header, sizeof header)) return false;
    Outcome *outcome = &batch->outcomes[batch->file_of[worker]];
    *outcome = (Outcome){header.status, header.is_accepted, g_malloc0(header.line_size + 1),
                         g_malloc0(header.failure_size + 1)};
    batch->done++;
    return receive_all(socket, outcome->line, header.line_size) &&
           receive_all(socket, outcome->failure, header.failure_size);
}

static void print_ready(Batch *batch) {
    for (; batch->printed < batch->options->file_count && batch->outcomes[batch->printed].line;
         batch->printed++) {
        const Outcome *outcome = &batch->outcomes[batch->printed];
        progress_clear();
        fputs(outcome->line, stdout);
        fflush(stdout);
        if (*outcome->failure) report_refusal(outcome->failure);
    }
}

static Failure supervise(Batch *batch) {
    int file_count = batch->options->file_count;
    int wanted = MIN(MIN((int)g_get_num_processors(), MAX_WORKERS), file_count);
    while (batch->worker_count < wanted && start_worker(batch))
        hand_out(batch, batch->worker_count - 1);
    if (batch->worker_count == 0) return "cannot start a worker process";
    while (batch->done < file_count && !interrupt_signal()) {
        progress_stage(say("Judged %d of %d files", batch->done, file_count));
        progress_tick();
        if (poll(batch->sockets, batch->worker_count, POLL_MS) <= 0) continue;
        for (int worker = 0; worker < batch->worker_count; worker++) {
            if (!batch->sockets[worker].revents) continue;
            if (!collect(batch, worker))
                return say("the worker for %s was killed",
                           printable(batch->options->files[batch->file_of[worker]]));
            hand_out(batch, worker);
        }
        print_ready(batch);
    }
    return NULL;
}

static int print_total(const Batch *batch) {
    int counts[EXIT_NOT_JUDGED + 1] = {0}, flawed = 0, worst = EXIT_PASSED;
    for (int i = 0; i < batch->options->file_count; i++) {
        const Outcome *outcome = &batch->outcomes[i];
        if (outcome->status == EXIT_AT_FAULT && outcome->is_accepted) flawed++;
        else counts[outcome->status]++;
        worst = MAX(worst, outcome->status);
    }
    if (!batch->options->json)
        printf("\n%d files: %d passed, %s%d failed%s\n", batch->options->file_count,
               counts[EXIT_PASSED], flawed ? say("%d accepted with a finding, ", flawed) : "",
               counts[EXIT_AT_FAULT],
               counts[EXIT_NOT_JUDGED] ? say(", %d not judged", counts[EXIT_NOT_JUDGED]) : "");
    return worst;
}

int command_batch(const Options *options) {
    Batch batch = {options, .outcomes = g_new0(Outcome, options->file_count)};
    for (int i = 0; i < options->file_count; i++)
        batch.name_width =
            CLAMP(width_of(printable(options->files[i])), batch.name_width, MAX_NAME_WIDTH);
    progress_begin();
    Failure failure = supervise(&batch);
    progress_end();
    for (int worker = 0; worker < batch.worker_count; worker++) {
        retire(&batch, worker);
        kill(batch.processes[worker], SIGTERM);
    }
    for (int worker = 0; worker < batch.worker_count; worker++)
        waitpid(batch.processes[worker], NULL, 0);
    tasks_kill_strays();
    int status = interrupt_signal() ? EXIT_NOT_JUDGED
                 : failure          ? report_refusal(failure)
                                    : print_total(&batch);
    for (int i = 0; i < options->file_count; i++) {
        g_free(batch.outcomes[i].line);
        g_free(batch.outcomes[i].failure);
    }
    g_free(batch.outcomes);
    return status;
}
