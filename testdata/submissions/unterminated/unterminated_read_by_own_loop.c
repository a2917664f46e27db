static int lengthOf(const char *text) {
    int n = 0;
    while (text[n]) n++;
    return n;
}

static char *slice(const char *text, int count) {
    char *part = malloc(count);
    for (int i = 0; i < count; i++) part[i] = text[i];
    return part;
}

char *longestPalindrome(char *s) {
    int n = lengthOf(s), i = 0;
    while (i < n / 2 && s[i] == s[n - 1 - i]) i++;
    if (i == n / 2) return s;
    char *front = longestPalindrome(slice(s, n - 1));
    char *back = longestPalindrome(slice(s + 1, n - 1));
    return lengthOf(front) >= lengthOf(back) ? front : back;
}
// expect: Runtime Error; line 8; says leave room for
