// 153. Find Minimum in Rotated Sorted Array

int findMin(int* nums, int numsSize) {
    int low = 0;
    int high = numsSize - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (nums[middle] > nums[high]) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return nums[low];
}
