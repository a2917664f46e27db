// 35. Search Insert Position

int searchInsert(int* nums, int numsSize, int target) {
    int low = 0;
    int high = numsSize;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (nums[middle] < target) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
