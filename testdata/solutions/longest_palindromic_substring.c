// 5. Longest Palindromic Substring

char* longestPalindrome(char* s) {
    int length = strlen(s);
    int bestStart = 0;
    int bestLength = 0;
    for (int center = 0; center < 2 * length - 1; center++) {
        int left = center / 2;
        int right = (center + 1) / 2;
        while (left >= 0 && s[left] == s[right]) {
            left--;
            right++;
        }
        if (right - left - 1 > bestLength) {
            bestStart = left + 1;
            bestLength = right - left - 1;
        }
    }
    return strndup(s + bestStart, bestLength);
}
