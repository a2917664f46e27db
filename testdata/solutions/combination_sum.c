// 39. Combination Sum

typedef struct {
    int** rows;
    int* sizes;
    int count;
    int capacity;
} Rows;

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

static void choose(const int* candidates, int size, int target, int* path, int depth, Rows* found) {
    if (target == 0) {
        append(found, path, depth);
        return;
    }
    for (int i = 0; i < size; i++) {
        if (candidates[i] <= target) {
            path[depth] = candidates[i];
            choose(candidates + i, size - i, target - candidates[i], path, depth + 1, found);
        }
    }
}

int** combinationSum(int* candidates, int candidatesSize, int target, int* returnSize,
                     int** returnColumnSizes) {
    Rows found = {0};
    int path[(target + 1) / 2];
    choose(candidates, candidatesSize, target, path, 0, &found);
    *returnSize = found.count;
    *returnColumnSizes = found.sizes;
    return found.rows;
}
