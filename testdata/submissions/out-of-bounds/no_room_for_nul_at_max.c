int mirrorMatches(char* word) {
    char back[100];
    int n = strlen(word);
    for (int i = 0; i < n; i++) back[i] = word[n - 1 - i];
    back[n] = '\0';
    int same = 0;
    for (int i = 0; back[i]; i++) {
        if (back[i] == word[i]) same++;
    }
    return same;
}
// expect: Runtime Error; line 2 or 5
