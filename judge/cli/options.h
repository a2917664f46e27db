#ifndef CJUDGE_CLI_OPTIONS_H
#define CJUDGE_CLI_OPTIONS_H

#include "pipeline.h"
#include "report/report.h"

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

/* Its strings are the command line's, or `chosen`'s. */
typedef struct {
    Mode mode;
    Settings settings;
    Format format;
    const char *plan;    /* to list */
    const char *problem; /* to start */
    char **files;
    int file_count;
    bool is_batch, takes_latest;
    GPtrArray *chosen; /* holds `files`, once folders have been looked into */
} Options;

extern const char USAGE[];

Failure options_parse(Options *options, int argc, char **argv);

#endif
