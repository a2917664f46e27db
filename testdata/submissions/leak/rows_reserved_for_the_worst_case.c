char** evenDigits(char* s, int* returnSize) {
    int length = strlen(s);
    char** words = malloc(length * sizeof(char*));
    for (int i = 0; i < length; i++) words[i] = calloc(2, 1);
    *returnSize = 0;
    for (int i = 0; i < length; i++)
        if (s[i] % 2 == 0) words[(*returnSize)++][0] = s[i];
    return words;
}
// expect: Accepted; line 4; says line 4 also allocates result\[0\]
