/* One function for each way to use cjudge. Each returns the exit status. */
#ifndef CJUDGE_CLI_COMMANDS_H
#define CJUDGE_CLI_COMMANDS_H

#include "cli/options.h"

int command_judge(const Options *options, Session *session);
int command_rules(const Options *options, Session *session);
int command_print_input(const Options *options, Session *session);
int command_watch(const Options *options, Session *session);
int command_debug(const Options *options, Session *session);
int command_batch(const Options *options);
int command_list(const Options *options);
int command_bench(const Options *options);
int command_start(const Options *options);

#endif
