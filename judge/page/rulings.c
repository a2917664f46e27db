#include "page/rulings.h"

#include <string.h>

enum { NUMBER, FUNCTION, SHARED, ANSWERS, RULES, COLUMN_COUNT };

static bool read_answers_word(Ruling *ruling, const char *word) {
    for (Order order = 0; order < ORDER_COUNT; order++) {
        if (!g_str_equal(word, ORDER_NAMES[order])) continue;
        ruling->order = order;
        return true;
    }
    if (g_str_equal(word, "open-order")) ruling->has_open_order = true;
    else if (g_str_equal(word, "several")) ruling->has_several_answers = true;
    else return false;
    return true;
}

static Failure read_row(Ruling *ruling, char **cells) {
    ruling->settles_answers = !g_str_equal(cells[ANSWERS], "-");
    ruling->rules = g_str_equal(cells[RULES], "-") ? NULL : say("%s", cells[RULES]);
    g_auto(GStrv) words = g_strsplit(cells[ANSWERS], " ", -1);
    for (char **word = words; ruling->settles_answers && *word; word++)
        if (!read_answers_word(ruling, *word))
            return say("\"%s\" is no way to compare answers", printable(*word));
    return NULL;
}

Failure ruling_find(Ruling *ruling, const char *table, int number, const char *function) {
    *ruling = (Ruling){0};
    const char *key = say("\t%s\t", function);
    for (const char *at = strstr(table, key); at; at = strstr(at + 1, key)) {
        const char *start = at;
        while (start > table && start[-1] != '\n') start--;
        g_auto(GStrv) cells = g_strsplit(say("%.*s", (int)strcspn(start, "\n"), start), "\t", -1);
        if (g_strv_length(cells) != COLUMN_COUNT)
            return say("the row of %s does not have %d columns", printable(function), COLUMN_COUNT);
        int own_number = (int)g_ascii_strtoll(cells[NUMBER], NULL, 10);
        bool applies = number ? number == own_number : g_str_equal(cells[SHARED], "no");
        if (!applies || !g_str_equal(cells[FUNCTION], function)) continue;
        ruling->number = own_number;
        return read_row(ruling, cells);
    }
    return NULL;
}
