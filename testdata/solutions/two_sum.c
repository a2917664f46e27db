// 1. Two Sum

typedef struct {
    int value;
    int index;
} Entry;

static int compareEntries(const void* a, const void* b) {
    int x = ((const Entry*)a)->value;
    int y = ((const Entry*)b)->value;
    return (x > y) - (x < y);
}

int* twoSum(int* nums, int numsSize, int target, int* returnSize) {
    Entry* entries = malloc(numsSize * sizeof(Entry));
    for (int i = 0; i < numsSize; i++) {
        entries[i] = (Entry){nums[i], i};
    }
    qsort(entries, numsSize, sizeof(Entry), compareEntries);
    int left = 0;
    int right = numsSize - 1;
    while (entries[left].value + entries[right].value != target) {
        if (entries[left].value + entries[right].value < target) {
            left++;
        } else {
            right--;
        }
    }
    int* result = malloc(2 * sizeof(int));
    result[0] = entries[left].index;
    result[1] = entries[right].index;
    free(entries);
    *returnSize = 2;
    return result;
}
