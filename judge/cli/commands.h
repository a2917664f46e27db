/* One function for each way to use cjudge. Each returns the exit status. */
#ifndef CJUDGE_CLI_COMMANDS_H
#define CJUDGE_CLI_COMMANDS_H

#include "cli/options.h"

int command_watch(const Options *options, Session *session);
int command_debug(const Options *options, Session *session);
int command_batch(const Options *options);
int command_list(void);
int command_start(const Options *options);

/* Says why, and returns EXIT_NOT_JUDGED. */
int refuse(Failure failure);

#endif
