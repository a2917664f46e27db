typedef struct Found {
    char **rows;
    struct Found *next;
} Found;

typedef struct Queen {
    int x, y;
    const struct Queen *before;
} Queen;

static Found *prepend(Found *head, const Queen *last, int n)
{
    Found *node = malloc(sizeof(Found));
    node->rows = malloc(sizeof(char *) * n);
    for (const Queen *q = last; q != NULL; q = q->before) {
        char *line = malloc(n + 1);
        for (int x = 0; x < n; x++)
            line[x] = '.';
        line[q->x] = 'Q';
        line[n] = '\0';
        node->rows[q->y] = line;
    }
    node->next = head;
    return node;
}

static Found *extend(Found *head, const Queen *last, int y, int n)
{
    if (y == n)
        return prepend(head, last, n);
    for (int x = 0; x < n; x++) {
        const Queen *q = last;
        while (q && q->x != x && abs(q->x - x) != y - q->y)
            q = q->before;
        if (q == NULL) {
            Queen me = {x, y, last};
            head = extend(head, &me, y + 1, n);
        }
    }
    return head;
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    Found *head = extend(NULL, NULL, 0, n);
    int length = 0;
    for (Found *it = head; it != NULL; it = it->next)
        length++;

    char ***array = malloc(sizeof(char **) * length);
    *returnColumnSizes = malloc(sizeof(int) * length);
    for (int i = 0; i < length; i++) {
        Found *done = head;
        array[i] = head->rows;
        (*returnColumnSizes)[i] = n;
        head = head->next;
        free(done);
    }
    *returnSize = length;
    return array;
}
