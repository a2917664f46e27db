void sortIt(int *nums, int numsSize) {
    for (int i = 0; i < numsSize - 2; i++)
        if (nums[i] > nums[i + 1]) { int t = nums[i]; nums[i] = nums[i + 1]; nums[i + 1] = t; }
}
// expect: Wrong Answer; says before the call. look for
