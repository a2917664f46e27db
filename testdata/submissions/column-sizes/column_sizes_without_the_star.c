int** column(int n, int* returnSize, int** returnColumnSizes) {
    int **rows = malloc(n * sizeof *rows);
    for (int i = 0; i < n; i++) rows[i] = calloc(1, sizeof(int));
    *returnSize = n;
    returnColumnSizes = malloc(n * sizeof(int*));
    for (int i = 0; i < n; i++) *returnColumnSizes[i] = 1;
    return rows;
}
// expect: Runtime Error; line 5; says with the star
