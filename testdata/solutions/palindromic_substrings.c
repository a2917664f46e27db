// 647. Palindromic Substrings

int countSubstrings(char* s) {
    int length = strlen(s);
    int count = 0;
    for (int center = 0; center < 2 * length - 1; center++) {
        int left = center / 2;
        int right = (center + 1) / 2;
        while (left >= 0 && s[left] == s[right]) {
            count++;
            left--;
            right++;
        }
    }
    return count;
}
