// 3.
int lengthOfLongestSubstring(char* s) {
    char window[1000];
    int n = strlen(s), best = 0;
    for (int from = 0; from < n; from++) {
        strcpy(window, "");
        int used = 0;
        window[used++] = s[from];
        for (int to = from + 1; to < n; to++) {
            if (strchr(window, s[to]) != NULL) break;
            window[used++] = s[to];
        }
        if (used > best) best = used;
    }
    return best;
}
// expect: Wrong Answer or Runtime Error or Accepted; says after the last character
