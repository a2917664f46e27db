// 128. Longest Consecutive Sequence

static int compareInts(const void* a, const void* b) {
    int x = *(const int*)a;
    int y = *(const int*)b;
    return (x > y) - (x < y);
}

int longestConsecutive(int* nums, int numsSize) {
    if (numsSize == 0) {
        return 0;
    }
    qsort(nums, numsSize, sizeof(int), compareInts);
    int best = 1;
    int run = 1;
    for (int i = 1; i < numsSize; i++) {
        if (nums[i] == nums[i - 1] + 1) {
            run++;
        } else if (nums[i] != nums[i - 1]) {
            run = 1;
        }
        if (run > best) {
            best = run;
        }
    }
    return best;
}
