/* Shows generated inputs: the rules behind them, or all of the one that fails. */
#include <stdio.h>

#include "cli/commands.h"
#include "report/report.h"
#include "system/interrupt.h"

int command_rules(const Options *options, Session *session) {
    const char *text = NULL;
    Failure failure = describe_rules(session, options->files[0], &options->settings, &text);
    if (failure) return report_refusal(failure);
    fputs(text, stdout);
    return EXIT_PASSED;
}

int command_print_input(const Options *options, Session *session) {
    Judgement judgement = judge_file(session, options->files[0], &options->settings, NULL, NULL);
    if (interrupt_pending()) return EXIT_NOT_JUDGED;
    if (judgement.whole_input) fputs(judgement.whole_input, stdout);
    else report_refusal(judgement.failure ? judgement.failure : "no input fails");
    return judgement_status(&judgement);
}
