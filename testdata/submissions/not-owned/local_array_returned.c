int* getConcatenation(int* nums, int numsSize, int* returnSize) {
    int twice[2000];
    for (int i = 0; i < 2 * numsSize; i++)
        twice[i] = nums[i % numsSize];
    *returnSize = 2 * numsSize;
    return twice;
}
// expect: Runtime Error; line 2 or 6
