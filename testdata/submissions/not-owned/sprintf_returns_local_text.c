// each placement is kept as a string of digits, one digit per row
static const char DOTS[] = "..........";
static char codes[360][12];
static int codeCount;

static void grow(const char *prefix, int n) {
    int len = strlen(prefix);
    if (len == n) {
        strcpy(codes[codeCount++], prefix);
        return;
    }
    for (char d = '0'; d < '0' + n; d++) {
        if (strchr(prefix, d)) continue;
        int clash = 0;
        for (int i = 0; i < len; i++)
            clash |= abs(prefix[i] - d) == len - i;
        if (clash) continue;
        char longer[12];
        sprintf(longer, "%s%c", prefix, d);
        grow(longer, n);
    }
}

static char *draw(int at, int n) {
    char text[16];
    sprintf(text, "%.*sQ%.*s", at, DOTS, n - at - 1, DOTS);
    return text;
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    codeCount = 0;
    grow("", n);
    *returnSize = codeCount;
    char ***list = malloc(codeCount * sizeof(char **));
    *returnColumnSizes = malloc(codeCount * sizeof(int));
    for (int s = 0; s < codeCount; s++) {
        list[s] = malloc(n * sizeof(char *));
        for (int r = 0; r < n; r++)
            list[s][r] = draw(codes[s][r] - '0', n);
        *(*returnColumnSizes + s) = n;
    }
    return list;
}
// expect: Runtime Error; line 25 or 27
