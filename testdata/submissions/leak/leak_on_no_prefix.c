int sharedOpening(char** names, int namesSize) {
    char* prefix = strdup(names[0]);
    for (int i = 1; i < namesSize; i++) {
        int j = 0;
        while (prefix[j] && prefix[j] == names[i][j]) j++;
        if (j == 0) return 0;
        prefix[j] = '\0';
    }
    int length = strlen(prefix);
    free(prefix);
    return length;
}
// expect: Accepted; line 2 or 6
