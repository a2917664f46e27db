// 424. Longest Repeating Character Replacement

int characterReplacement(char* s, int k) {
    int counts[26] = {0};
    int most = 0;
    int width = 0;
    for (int i = 0; s[i]; i++) {
        int count = ++counts[s[i] - 'A'];
        if (count > most) {
            most = count;
        }
        if (width < most + k) {
            width++;
        } else {
            counts[s[i - width] - 'A']--;
        }
    }
    return width;
}
