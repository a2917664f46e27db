#include <stdlib.h>

static int next_number(char **text) {
    char digits[8];
    int count = 0;
    while (**text && **text != '.') digits[count++] = *(*text)++;
    digits[count] = '\0';
    if (**text) ++*text;
    return atoi(digits);
}

int compareVersion(char *version1, char *version2) {
    while (*version1 || *version2) {
        int first = next_number(&version1), second = next_number(&version2);
        if (first != second) return first < second ? -1 : 1;
    }
    return 0;
}
// expect: Runtime Error; line 6 or 7
