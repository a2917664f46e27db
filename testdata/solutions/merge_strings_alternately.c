// 1768. Merge Strings Alternately

char* mergeAlternately(char* word1, char* word2) {
    char* merged = malloc(strlen(word1) + strlen(word2) + 1);
    int used = 0;
    while (*word1 || *word2) {
        if (*word1) {
            merged[used++] = *word1++;
        }
        if (*word2) {
            merged[used++] = *word2++;
        }
    }
    merged[used] = '\0';
    return merged;
}
