// 115. Distinct Subsequences

int numDistinct(char* s, char* t) {
    int length = strlen(t);
    // Only the answer is sure to fit in an int, so the other counts wrap as unsigned.
    unsigned ways[length + 1];
    memset(ways, 0, sizeof(ways));
    ways[0] = 1;
    for (int i = 0; s[i]; i++) {
        for (int j = length; j > 0; j--) {
            if (s[i] == t[j - 1]) {
                ways[j] += ways[j - 1];
            }
        }
    }
    return (int)ways[length];
}
