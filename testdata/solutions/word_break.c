// 139. Word Break

bool wordBreak(char* s, char** wordDict, int wordDictSize) {
    int length = strlen(s);
    bool reachable[length + 1];
    memset(reachable, 0, sizeof(reachable));
    reachable[0] = true;
    for (int start = 0; start < length; start++) {
        if (!reachable[start]) {
            continue;
        }
        for (int i = 0; i < wordDictSize; i++) {
            int size = strlen(wordDict[i]);
            if (strncmp(s + start, wordDict[i], size) == 0) {
                reachable[start + size] = true;
            }
        }
    }
    return reachable[length];
}
