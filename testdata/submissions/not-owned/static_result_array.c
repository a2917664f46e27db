int* lowAndHigh(int* nums, int numsSize, int* returnSize) {
    static int pair[2];
    pair[0] = pair[1] = nums[0];
    for (int i = 1; i < numsSize; i++) {
        if (nums[i] < pair[0]) pair[0] = nums[i];
        if (nums[i] > pair[1]) pair[1] = nums[i];
    }
    *returnSize = 2;
    return pair;
}
// expect: Accepted; line 2
