typedef struct Partial {
    struct Partial *link;
    int placed;
    signed char spot[];
} Partial;

static bool CanAdd(const Partial *p, int spot)
{
    for (int i = 0; i < p->placed; i++) {
        int dx = p->spot[i] - spot, dy = p->placed - i;
        if (dx == 0 || dx * dx == dy * dy) {
            return false;
        }
    }
    return true;
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    Partial *front = calloc(1, sizeof(Partial));
    Partial *back = front;
    int waiting = 1;

    while (front != NULL && front->placed < n) {
        for (int spot = 0; spot < n; spot++) {
            if (!CanAdd(front, spot)) {
                continue;
            }
            Partial *child = malloc(sizeof(Partial) + front->placed + 1);
            memcpy(child->spot, front->spot, front->placed);
            child->spot[front->placed] = spot;
            child->placed = front->placed + 1;
            child->link = NULL;
            back = back->link = child;
            waiting++;
        }
        Partial *old = front;
        front = front->link;
        free(old);
        waiting--;
    }

    *returnSize = waiting;
    *returnColumnSizes = malloc(sizeof(int) * waiting);
    char ***ret = malloc(sizeof(char **) * waiting);
    for (int i = 0; i < waiting; i++) {
        (*returnColumnSizes)[i] = n;
        ret[i] = malloc(sizeof(char *) * n);
        for (int y = 0; y < n; y++) {
            ret[i][y] = strndup(".........", n);
            ret[i][y][front->spot[y]] = 'Q';
        }
        Partial *rest = front->link;
        free(front);
        front = rest;
    }
    return ret;
}
