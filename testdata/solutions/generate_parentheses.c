// 22. Generate Parentheses

static void build(char* text, int opened, int closed, int n, char** result, int* count) {
    if (closed == n) {
        result[(*count)++] = strndup(text, 2 * n);
        return;
    }
    if (opened < n) {
        text[opened + closed] = '(';
        build(text, opened + 1, closed, n, result, count);
    }
    if (closed < opened) {
        text[opened + closed] = ')';
        build(text, opened, closed + 1, n, result, count);
    }
}

char** generateParenthesis(int n, int* returnSize) {
    int catalan = 1;
    for (int i = 1; i < n; i++) {
        catalan = catalan * (4 * i + 2) / (i + 2);
    }
    char** result = malloc(catalan * sizeof(char*));
    char text[2 * n];
    *returnSize = 0;
    build(text, 0, 0, n, result, returnSize);
    return result;
}
