// 205. Isomorphic Strings

bool isIsomorphic(char* s, char* t) {
    // For each character, one more than the index at which it was last seen.
    int lastInS[128] = {0};
    int lastInT[128] = {0};
    for (int i = 0; s[i]; i++) {
        int from = s[i];
        int to = t[i];
        if (lastInS[from] != lastInT[to]) {
            return false;
        }
        lastInS[from] = lastInT[to] = i + 1;
    }
    return true;
}
