#ifndef CJUDGE_CLI_OPTIONS_H
#define CJUDGE_CLI_OPTIONS_H

#include "pipeline.h"

typedef enum {
    MODE_JUDGE,
    MODE_WATCH,
    MODE_DEBUG,
    MODE_LIST,
    MODE_START,
    MODE_BENCH,
    MODE_RULES,
    MODE_PRINT_INPUT,
    MODE_HELP,
    MODE_VERSION
} Mode;

/* Its strings are the command line's. */
typedef struct {
    Mode mode;
    Settings settings;
    bool json;
    const char *plan;    /* to list */
    const char *problem; /* to start */
    char **files;
    int file_count;
} Options;

extern const char USAGE[];

Failure options_parse(Options *options, int argc, char **argv);

#endif
