// 14. Longest Common Prefix

char* longestCommonPrefix(char** strs, int strsSize) {
    size_t length = strlen(strs[0]);
    for (int i = 1; i < strsSize; i++) {
        size_t shared = 0;
        while (shared < length && strs[i][shared] == strs[0][shared]) {
            shared++;
        }
        length = shared;
    }
    return strndup(strs[0], length);
}
