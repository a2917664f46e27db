static void build(char *text, int at, int opens, int closes, char **out, int *count) {
    if (at < 0) {
        out[(*count)++] = strdup(text);
        return;
    }
    if (opens > closes) {
        text[at] = '(';
        build(text, at - 1, opens - 1, closes, out, count);
    }
    if (closes > 0) {
        text[at] = ')';
        build(text, at - 1, opens, closes - 1, out, count);
    }
}

char** generateParenthesis(int n, int* returnSize) {
    int room = 1000;
    char **out = malloc(room * sizeof *out);
    char text[17] = "";
    *returnSize = 0;
    build(text, 2 * n - 1, n, n, out, returnSize);
    return out;
}
// expect: Runtime Error; line 3 or 17 or 18
