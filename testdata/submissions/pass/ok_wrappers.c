static void *xmalloc(size_t bytes)
{
    void *p = malloc(bytes ? bytes : 1);
    if (!p) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return p;
}

static void *xgrow(void *old, size_t had, size_t want)
{
    void *p = xmalloc(want);
    memcpy(p, old, had);
    free(old);
    return p;
}

static char *xstrdup(const char *s)
{
    return strcpy(xmalloc(strlen(s) + 1), s);
}

struct solver {
    int size;
    int *where;
    char *line;
    char ***kept;
    size_t nkept, slots;
};

static struct solver *solver_new(int size)
{
    struct solver *sv = xmalloc(sizeof *sv);
    sv->size = size;
    sv->where = xmalloc(size * sizeof(int));
    sv->line = xmalloc(size + 1);
    sv->nkept = 0;
    sv->slots = 8;
    sv->kept = xmalloc(sv->slots * sizeof(char **));
    return sv;
}

static void solver_free(struct solver *sv)
{
    free(sv->where);
    free(sv->line);
    free(sv);
}

static void solver_keep(struct solver *sv)
{
    if (sv->nkept == sv->slots) {
        size_t had = sv->slots * sizeof(char **);
        sv->kept = xgrow(sv->kept, had, 2 * had);
        sv->slots *= 2;
    }
    char **rows = xmalloc(sv->size * sizeof(char *));
    for (int i = 0; i < sv->size; i++) {
        for (int j = 0; j < sv->size; j++)
            sv->line[j] = sv->where[i] == j ? 'Q' : '.';
        sv->line[sv->size] = '\0';
        rows[i] = xstrdup(sv->line);
    }
    sv->kept[sv->nkept++] = rows;
}

static void solver_run(struct solver *sv, int rank)
{
    if (rank == sv->size) {
        solver_keep(sv);
        return;
    }
    for (int f = 0; f < sv->size; f++) {
        bool fits = true;
        for (int up = 1; up <= rank && fits; up++) {
            int shift = sv->where[rank - up] - f;
            fits = shift != 0 && shift != up && shift != -up;
        }
        if (fits) {
            sv->where[rank] = f;
            solver_run(sv, rank + 1);
        }
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    struct solver *sv = solver_new(n);
    solver_run(sv, 0);
    char ***kept = sv->kept;
    *returnSize = (int)sv->nkept;
    solver_free(sv);
    *returnColumnSizes = xmalloc(*returnSize * sizeof(int));
    for (int i = 0; i < *returnSize; i++)
        (*returnColumnSizes)[i] = n;
    return kept;
}
