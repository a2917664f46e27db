#include "page/transcript.h"

#include "page/literal.h"

#define CONSTRUCTION "= new (\\w+)\\((.*?)\\);"
#define CALL "^\\s*\\w+\\.(\\w+)\\((.*?)\\);"
#define RESULT "(?i)// *(?:returns?|返回) *(.*)"

bool transcript_read(const char *text, json_t **input, json_t **output) {
    g_autoptr(json_t) names = json_array(), arguments = json_array(), results = json_array();
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *pattern = json_array_size(names) ? CALL : CONSTRUCTION;
        const char *name = capture(pattern, *line, 1);
        if (!name) continue;
        json_t *given = literal_or_null(say("[%s]", capture(pattern, *line, 2)));
        if (!given) return false;
        json_t *result = literal_or_null(capture(RESULT, *line, 1));
        json_array_append_new(names, json_string(name));
        json_array_append_new(arguments, given);
        json_array_append_new(results, result ? result : json_null());
    }
    if (json_array_size(names) < 2) return false;
    *input = json_pack("[OO]", names, arguments);
    *output = json_incref(results);
    return true;
}
