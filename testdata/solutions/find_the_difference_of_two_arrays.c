// 2215. Find the Difference of Two Arrays

static int* without(int* nums, int numsSize, int* others, int othersSize, int* count) {
    bool skipped[2001] = {false};
    for (int i = 0; i < othersSize; i++) {
        skipped[others[i] + 1000] = true;
    }
    int* kept = malloc(numsSize * sizeof(int));
    *count = 0;
    for (int i = 0; i < numsSize; i++) {
        if (!skipped[nums[i] + 1000]) {
            skipped[nums[i] + 1000] = true;
            kept[(*count)++] = nums[i];
        }
    }
    return kept;
}

int** findDifference(int* nums1, int nums1Size, int* nums2, int nums2Size, int* returnSize,
                     int** returnColumnSizes) {
    int** lists = malloc(2 * sizeof(int*));
    int* sizes = malloc(2 * sizeof(int));
    lists[0] = without(nums1, nums1Size, nums2, nums2Size, &sizes[0]);
    lists[1] = without(nums2, nums2Size, nums1, nums1Size, &sizes[1]);
    *returnSize = 2;
    *returnColumnSizes = sizes;
    return lists;
}
