// 392. Is Subsequence

bool isSubsequence(char* s, char* t) {
    for (; *t; t++) {
        if (*s == *t) {
            s++;
        }
    }
    return *s == '\0';
}
