// 3. Longest Substring Without Repeating Characters

int lengthOfLongestSubstring(char* s) {
    int afterLast[256] = {0};
    int best = 0;
    int start = 0;
    for (int i = 0; s[i]; i++) {
        unsigned char c = s[i];
        if (afterLast[c] > start) {
            start = afterLast[c];
        }
        afterLast[c] = i + 1;
        if (i + 1 - start > best) {
            best = i + 1 - start;
        }
    }
    return best;
}
