// 41. First Missing Positive

int firstMissingPositive(int* nums, int numsSize) {
    for (int i = 0; i < numsSize; i++) {
        // Send each value from 1 to numsSize to its own place.
        while (nums[i] > 0 && nums[i] <= numsSize && nums[nums[i] - 1] != nums[i]) {
            int value = nums[i];
            nums[i] = nums[value - 1];
            nums[value - 1] = value;
        }
    }
    int missing = 1;
    while (missing <= numsSize && nums[missing - 1] == missing) {
        missing++;
    }
    return missing;
}
