// 33. Search in Rotated Sorted Array

int search(int* nums, int numsSize, int target) {
    int low = 0;
    int high = numsSize - 1;
    while (low <= high) {
        int middle = (low + high) / 2;
        if (nums[middle] == target) {
            return middle;
        }
        bool goLeft;
        if (nums[low] <= nums[middle]) {
            goLeft = nums[low] <= target && target < nums[middle];
        } else {
            goLeft = target < nums[middle] || target > nums[high];
        }
        if (goLeft) {
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    return -1;
}
