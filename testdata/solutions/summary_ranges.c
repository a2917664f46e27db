// 228. Summary Ranges

char** summaryRanges(int* nums, int numsSize, int* returnSize) {
    char** ranges = malloc(numsSize * sizeof(char*));
    *returnSize = 0;
    for (int first = 0; first < numsSize;) {
        int last = first;
        while (last + 1 < numsSize && nums[last] + 1 == nums[last + 1]) {
            last++;
        }
        char* range = malloc(sizeof "-2147483648->-2147483647");
        if (first == last) {
            sprintf(range, "%d", nums[first]);
        } else {
            sprintf(range, "%d->%d", nums[first], nums[last]);
        }
        ranges[(*returnSize)++] = range;
        first = last + 1;
    }
    return ranges;
}
