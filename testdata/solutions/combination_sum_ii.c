// 40. Combination Sum II

typedef struct {
    int** rows;
    int* sizes;
    int count;
    int capacity;
} Rows;

static int compareInts(const void* a, const void* b) {
    int x = *(const int*)a;
    int y = *(const int*)b;
    return (x > y) - (x < y);
}

static void append(Rows* found, const int* values, int size) {
    if (found->count == found->capacity) {
        found->capacity = 2 * found->capacity + 1;
        found->rows = realloc(found->rows, found->capacity * sizeof(int*));
        found->sizes = realloc(found->sizes, found->capacity * sizeof(int));
    }
    int* row = malloc(size * sizeof(int));
    for (int i = 0; i < size; i++) {
        row[i] = values[i];
    }
    found->rows[found->count] = row;
    found->sizes[found->count++] = size;
}

static void choose(const int* values, int size, int target, int* path, int depth, Rows* found) {
    if (target == 0) {
        append(found, path, depth);
        return;
    }
    for (int i = 0; i < size && values[i] <= target; i++) {
        if (i == 0 || values[i] != values[i - 1]) {
            path[depth] = values[i];
            choose(values + i + 1, size - i - 1, target - values[i], path, depth + 1, found);
        }
    }
}

int** combinationSum2(int* candidates, int candidatesSize, int target, int* returnSize,
                      int** returnColumnSizes) {
    qsort(candidates, candidatesSize, sizeof(int), compareInts);
    Rows found = {0};
    int path[target];
    choose(candidates, candidatesSize, target, path, 0, &found);
    *returnSize = found.count;
    *returnColumnSizes = found.sizes;
    return found.rows;
}
