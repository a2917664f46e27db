// 167. Two Sum II - Input Array Is Sorted

int* twoSum(int* numbers, int numbersSize, int target, int* returnSize) {
    int left = 0;
    int right = numbersSize - 1;
    while (numbers[left] + numbers[right] != target) {
        if (numbers[left] + numbers[right] < target) {
            left++;
        } else {
            right--;
        }
    }
    int* result = malloc(2 * sizeof(int));
    result[0] = left + 1;
    result[1] = right + 1;
    *returnSize = 2;
    return result;
}
