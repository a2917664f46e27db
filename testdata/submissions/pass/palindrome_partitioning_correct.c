char*** partition(char* s, int* returnSize, int** returnColumnSizes) {
    int n = strlen(s);
    bool same[16][16] = {{false}};
    for (int i = n - 1; i >= 0; i--)
        for (int j = i; j < n; j++)
            same[i][j] = s[i] == s[j] && (j - i < 2 || same[i + 1][j - 1]);

    int room = 1 << (n - 1), count = 0;
    char ***splits = malloc(room * sizeof *splits);
    int *sizes = malloc(room * sizeof *sizes);
    for (int k = 0; k < 1 << (n - 1); k++) {
        int ends = (k ^ (k >> 1)) | 1 << (n - 1);
        int from = 0;
        for (int i = 0; i < n; i++) {
            if (!(ends >> i & 1)) continue;
            if (!same[from][i]) break;
            from = i + 1;
        }
        if (from < n) continue;
        char **parts = malloc(__builtin_popcount(ends) * sizeof *parts);
        int used = 0;
        from = 0;
        for (int i = 0; i < n; i++) {
            if (!(ends >> i & 1)) continue;
            parts[used++] = strndup(s + from, i + 1 - from);
            from = i + 1;
        }
        splits[count] = parts;
        sizes[count++] = used;
    }
    *returnSize = count;
    *returnColumnSizes = sizes;
    return splits;
}
