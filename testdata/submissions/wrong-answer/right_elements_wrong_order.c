int* sortedSquares(int* nums, int numsSize, int* returnSize) {
    int* squares = malloc(numsSize * sizeof *squares);
    int lo = 0, hi = numsSize - 1;
    for (int i = 0; i < numsSize; i++) {
        int pick = abs(nums[lo]) > abs(nums[hi]) ? nums[lo++] : nums[hi--];
        squares[i] = pick * pick;
    }
    *returnSize = numsSize;
    return squares;
}
// expect: Wrong Answer
