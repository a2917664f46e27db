// 15. 3Sum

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

int** threeSum(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    qsort(nums, numsSize, sizeof(int), compareInts);
    Rows found = {0};
    for (int i = 0; i < numsSize; i++) {
        if (i > 0 && nums[i] == nums[i - 1]) {
            continue;
        }
        int left = i + 1;
        int right = numsSize - 1;
        while (left < right) {
            int sum = nums[i] + nums[left] + nums[right];
            if (sum < 0) {
                left++;
            } else if (sum > 0) {
                right--;
            } else {
                int triplet[] = {nums[i], nums[left], nums[right]};
                append(&found, triplet, 3);
                while (left < right && nums[left] == triplet[1]) {
                    left++;
                }
            }
        }
    }
    *returnSize = found.count;
    *returnColumnSizes = found.sizes;
    return found.rows;
}
