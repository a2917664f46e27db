// 77. Combinations

typedef struct {
    int n;
    int k;
    int chosen[20];
    int** rows;
    int count;
} Search;

static void choose(Search* search, int taken, int lowest) {
    if (taken == search->k) {
        int* row = malloc(taken * sizeof(int));
        memcpy(row, search->chosen, taken * sizeof(int));
        search->rows[search->count++] = row;
        return;
    }
    int highest = search->n - (search->k - taken) + 1;
    for (int value = lowest; value <= highest; value++) {
        search->chosen[taken] = value;
        choose(search, taken + 1, value + 1);
    }
}

int** combine(int n, int k, int* returnSize, int** returnColumnSizes) {
    int total = 1;
    for (int i = 1; i <= k; i++) {
        total = total * (n - i + 1) / i;
    }
    Search search = {.n = n, .k = k, .rows = malloc(total * sizeof(int*))};
    choose(&search, 0, 1);
    *returnColumnSizes = malloc(total * sizeof(int));
    for (int row = 0; row < total; row++) {
        (*returnColumnSizes)[row] = k;
    }
    *returnSize = total;
    return search.rows;
}
