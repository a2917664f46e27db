// 34. Find First and Last Position of Element in Sorted Array

static int countBelow(int* nums, int numsSize, int limit) {
    int low = 0, high = numsSize;
    while (low < high) {
        int middle = (low + high) / 2;
        if (nums[middle] < limit) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int* searchRange(int* nums, int numsSize, int target, int* returnSize) {
    int start = countBelow(nums, numsSize, target);
    int end = countBelow(nums, numsSize, target + 1);
    int* range = malloc(2 * sizeof(int));
    range[0] = start < end ? start : -1;
    range[1] = start < end ? end - 1 : -1;
    *returnSize = 2;
    return range;
}
