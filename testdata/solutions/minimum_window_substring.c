// 76. Minimum Window Substring

char* minWindow(char* s, char* t) {
    int needed[128] = {0};
    int missing = strlen(t);
    for (int i = 0; t[i]; i++) {
        needed[(int)t[i]]++;
    }
    int bestStart = 0;
    int bestLength = 0;
    int left = 0;
    for (int right = 0; s[right]; right++) {
        if (needed[(int)s[right]]-- > 0) {
            missing--;
        }
        while (missing == 0) {
            int length = right - left + 1;
            if (bestLength == 0 || length < bestLength) {
                bestStart = left;
                bestLength = length;
            }
            if (++needed[(int)s[left]] > 0) {
                missing++;
            }
            left++;
        }
    }
    return strndup(s + bestStart, bestLength);
}
