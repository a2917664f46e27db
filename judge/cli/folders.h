/* Turns the folders of a command line into the solutions below them. */
#ifndef CJUDGE_CLI_FOLDERS_H
#define CJUDGE_CLI_FOLDERS_H

#include "cli/options.h"

Failure choose_files(Options *options);

#endif
