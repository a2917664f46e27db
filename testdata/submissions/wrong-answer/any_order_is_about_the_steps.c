int *sorted(int *nums, int numsSize, int *returnSize) { *returnSize = numsSize; return nums; }
// expect: Wrong Answer
