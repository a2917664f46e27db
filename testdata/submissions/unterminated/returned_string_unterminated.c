char* mergeAlternately(char* word1, char* word2) {
    size_t a = strlen(word1), b = strlen(word2), used = 0;
    char* woven = malloc(a + b);
    for (size_t i = 0; i < a || i < b; i++) {
        if (i < a) woven[used++] = word1[i];
        if (i < b) woven[used++] = word2[i];
    }
    return woven;
}
// expect: Runtime Error; line 3 or 8
