// 1456. Maximum Number of Vowels in a Substring of Given Length

static bool isVowel(char letter) {
    return strchr("aeiou", letter) != NULL;
}

int maxVowels(char* s, int k) {
    int count = 0;
    int best = 0;
    for (int i = 0; s[i]; i++) {
        count += isVowel(s[i]);
        if (i >= k) {
            count -= isVowel(s[i - k]);
        }
        best = count > best ? count : best;
    }
    return best;
}
