/* Lays a story out as lines of text. */
#ifndef CJUDGE_TRACE_TELLING_H
#define CJUDGE_TRACE_TELLING_H

#include "trace/story.h"

enum { WHOLE_STORY = 5000 }; /* lines */

/* If it needs more lines than that, it keeps the start, the end and the steps that lead to the
 * result. */
const char *story_text(const Story *story, int most_lines);

#endif
