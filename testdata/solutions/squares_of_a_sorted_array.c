// 977. Squares of a Sorted Array

int* sortedSquares(int* nums, int numsSize, int* returnSize) {
    int* squares = malloc(numsSize * sizeof(int));
    int left = 0;
    int right = numsSize - 1;
    for (int out = numsSize - 1; out >= 0; out--) {
        int largest = abs(nums[left]) > abs(nums[right]) ? nums[left++] : nums[right--];
        squares[out] = largest * largest;
    }
    *returnSize = numsSize;
    return squares;
}
