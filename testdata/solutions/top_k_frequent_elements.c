// 347. Top K Frequent Elements

typedef struct {
    int value;
    int count;
} Tally;

static int compareInts(const void* a, const void* b) {
    int x = *(const int*)a;
    int y = *(const int*)b;
    return (x > y) - (x < y);
}

static int byFallingCount(const void* a, const void* b) {
    return compareInts(&((const Tally*)b)->count, &((const Tally*)a)->count);
}

int* topKFrequent(int* nums, int numsSize, int k, int* returnSize) {
    qsort(nums, numsSize, sizeof(int), compareInts);
    Tally* tallies = malloc(numsSize * sizeof(Tally));
    int distinct = 0;
    for (int i = 0; i < numsSize; i++) {
        if (i > 0 && nums[i] == nums[i - 1]) {
            tallies[distinct - 1].count++;
        } else {
            tallies[distinct++] = (Tally){nums[i], 1};
        }
    }
    qsort(tallies, distinct, sizeof(Tally), byFallingCount);
    int* result = malloc(k * sizeof(int));
    for (int i = 0; i < k; i++) {
        result[i] = tallies[i].value;
    }
    free(tallies);
    *returnSize = k;
    return result;
}
