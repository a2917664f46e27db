typedef struct {
    int **rows, *sizes, count;
    int path[20];
} Bag;

static void pick(Bag *bag, const int *values, int last, int need, int depth) {
    if (need == 0) {
        int k = bag->count++;
        bag->rows = realloc(bag->rows, bag->count * sizeof(int *));
        bag->sizes = realloc(bag->sizes, bag->count * sizeof(int));
        bag->rows[k] = malloc(depth * sizeof(int));
        for (int i = 0; i < depth; i++) bag->rows[k][i] = bag->path[(i + 1) % depth];
        bag->sizes[k] = depth;
        return;
    }
    for (int i = last; i >= 0; i--) {
        if (values[i] > need) continue;
        bag->path[depth] = values[i];
        pick(bag, values, i, need - values[i], depth + 1);
    }
}

int** combinationSum(int* candidates, int candidatesSize, int target, int* returnSize, int** returnColumnSizes) {
    Bag bag = {0};
    pick(&bag, candidates, candidatesSize - 1, target, 0);
    *returnSize = bag.count;
    *returnColumnSizes = bag.sizes;
    return bag.rows;
}
