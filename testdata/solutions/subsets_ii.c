// 90. Subsets II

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

static void choose(const int* nums, int size, int* path, int depth, Rows* found) {
    append(found, path, depth);
    for (int i = 0; i < size; i++) {
        if (i == 0 || nums[i] != nums[i - 1]) {
            path[depth] = nums[i];
            choose(nums + i + 1, size - i - 1, path, depth + 1, found);
        }
    }
}

int** subsetsWithDup(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    qsort(nums, numsSize, sizeof(int), compareInts);
    Rows found = {0};
    int path[numsSize];
    choose(nums, numsSize, path, 0, &found);
    *returnSize = found.count;
    *returnColumnSizes = found.sizes;
    return found.rows;
}
