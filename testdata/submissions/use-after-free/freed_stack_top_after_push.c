typedef struct { int depth; char col[9]; } State;
typedef struct { State *a; int top, room; } Stack;

static void push(Stack *s, State v) {
    if (s->top == s->room)
        s->a = realloc(s->a, (s->room += 8) * sizeof(State));
    s->a[s->top++] = v;
}

static bool fits(const State *st, int c) {
    for (int r = 0; r < st->depth; r++)
        if (st->col[r] == c || abs(st->col[r] - c) == st->depth - r) return false;
    return true;
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    Stack s = {NULL, 0, 0};
    char ***res = malloc(360 * sizeof(char **));
    *returnColumnSizes = malloc(360 * sizeof(int));
    *returnSize = 0;
    push(&s, (State){0});
    while (s.top > 0) {
        State *cur = &s.a[s.top - 1];
        if (cur->depth < 0) { s.top--; continue; }   // already expanded
        if (cur->depth == n) {
            char **b = malloc(n * sizeof(char *));
            for (int r = 0; r < n; r++) {
                b[r] = strndup(".........", n);
                b[r][(int)cur->col[r]] = 'Q';
            }
            (*returnColumnSizes)[*returnSize] = n;
            res[(*returnSize)++] = b;
        } else {
            for (int c = 0; c < n; c++) {
                if (!fits(cur, c)) continue;
                State child = *cur;
                child.col[child.depth++] = c;
                push(&s, child);
            }
        }
        cur->depth = -1;
    }
    free(s.a);
    return res;
}
// expect: Runtime Error; line 35
