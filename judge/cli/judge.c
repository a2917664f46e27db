/* Judges one file. */
#include "cli/commands.h"
#include "report/report.h"
#include "system/interrupt.h"

typedef struct {
    Session *session;
    Format format;
} Finish;

/* The report goes out before the clean-up, and the runners die meanwhile. */
static void finish(const Judgement *judgement, const Lanes *lanes, const Cause *cause, void *data) {
    (void)lanes;
    (void)cause;
    const Finish *how = data;
    session_dismiss_runners(how->session);
    if (!interrupt_pending()) report_print(judgement, how->format);
}

int command_judge(const Options *options, Session *session) {
    Judgement judgement = judge_file(session, options->files[0], &options->settings, finish,
                                     &(Finish){session, options->format});
    return judgement_status(&judgement);
}
