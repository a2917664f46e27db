// 345. Reverse Vowels of a String

static bool isVowel(char character) {
    return strchr("aeiouAEIOU", character) != NULL;
}

char* reverseVowels(char* s) {
    int left = 0;
    int right = strlen(s) - 1;
    while (left < right) {
        if (!isVowel(s[left])) {
            left++;
        } else if (!isVowel(s[right])) {
            right--;
        } else {
            char kept = s[left];
            s[left++] = s[right];
            s[right--] = kept;
        }
    }
    return s;
}
