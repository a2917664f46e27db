// 75. Sort Colors

void sortColors(int* nums, int numsSize) {
    int zeros = 0, next = 0, last = numsSize - 1;
    while (next <= last) {
        if (nums[next] == 0) {
            nums[next++] = nums[zeros];
            nums[zeros++] = 0;
        } else if (nums[next] == 2) {
            nums[next] = nums[last];
            nums[last--] = 2;
        } else {
            next++;
        }
    }
}
