#include "page/prose.h"

#include "page/literal.h"

#define CHINESE "同样是符合题意的答案|也将被视为正确答案"
#define HINT                                                                                       \
    "(?i)also (a |an |be )?(valid|accept|correct)|any of them|another "                            \
    "(valid|accept|correct)|" CHINESE

/* "Also a valid sequence, but not the largest" must not count, so the sentence has to end there. */
#define VALUE "(\\[(?:[^][\\n]++|\\[[^][\\n]*+\\])*+\\]|\"[^\"\\n]*+\")"
#define MARKS "[ *`]*+"
#define ANSWER "(?:valid|accepted|acceptable|correct) (?:answer|output)"
#define STOP MARKS "(?:[.:\\n]|。|：|$)"
#define NAMED                                                                                      \
    "(?i)(?|" VALUE MARKS "(?:(?:is also|would also be) (?:an? " ANSWER                            \
    "|accepted|correct)|" CHINESE ")|"                                                             \
    "another " ANSWER " is:?" MARKS VALUE ")" STOP

bool other_answers_are_hinted(const char *prose) {
    return matches(HINT, prose);
}

json_t *other_answer_named(const char *prose) {
    const char *text = capture(NAMED, prose, 1);
    int64_t budget = MAX_VALUES;
    json_t *value = NULL;
    return text && !literal_read(&text, &budget, &value) ? value : NULL;
}
