/* What a page's prose says about answers other than its Output. */
#ifndef CJUDGE_PAGE_PROSE_H
#define CJUDGE_PAGE_PROSE_H

#include "value/value.h"

bool other_answers_are_hinted(const char *prose);
/* The array or string that the prose calls right too, without reserve, or NULL. The caller owns it.
 */
json_t *other_answer_named(const char *prose);

#endif
