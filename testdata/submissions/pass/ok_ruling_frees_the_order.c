int *getSneakyNumbers(int *nums, int numsSize, int *returnSize) {
    int *twice = malloc(2 * sizeof *twice), seen[100] = {0};
    *returnSize = 0;
    for (int i = 0; i < numsSize; i++)
        if (seen[nums[i]]++) twice[(*returnSize)++] = nums[i];
    return twice;
}
