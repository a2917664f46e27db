/* The user's file, read once. Every build compiles a copy of these bytes, so a save in the middle
 * of a judgement cannot mix two versions, and gcc never sees an awkward file name. */
#ifndef CJUDGE_COMPILE_SOURCE_H
#define CJUDGE_COMPILE_SOURCE_H

#include "system/text.h"

enum { MAX_SOURCE_BYTES = 1 << 20 };

typedef struct {
    const char *path; /* as the user gave it */
    const char *copy_folder, *copy_name;
    GString *text;
    char *code; /* the text, with spaces for its comments and for what its strings hold */
    char **lines, **code_lines;
    int line_count;
} Source;

Failure source_init(Source *source, const char *path, const char *directory);
void source_release(Source *source);
/* The raw bytes of a line, counted from 1, or "" if there is none. */
const char *source_line(const Source *source, int line);
/* The same line of `code`. Patterns look at this. */
const char *source_code(const Source *source, int line);
/* The file and those that it includes with quotes, directly or not, whether or not they exist. The
 * caller frees the array. */
GPtrArray *included_files(const char *path);
/* Whether a path in a tool's report names the copy. */
bool source_is(const Source *source, const char *path);

#endif
