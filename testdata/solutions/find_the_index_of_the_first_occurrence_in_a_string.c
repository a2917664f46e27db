// 28. Find the Index of the First Occurrence in a String

int strStr(char* haystack, char* needle) {
    int length = strlen(needle);
    int lastStart = (int)strlen(haystack) - length;
    for (int start = 0; start <= lastStart; start++) {
        if (memcmp(haystack + start, needle, length) == 0) {
            return start;
        }
    }
    return -1;
}
