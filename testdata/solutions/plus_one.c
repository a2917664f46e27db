// 66. Plus One

int* plusOne(int* digits, int digitsSize, int* returnSize) {
    int raised = digitsSize - 1;
    while (raised >= 0 && digits[raised] == 9) {
        raised--;
    }
    *returnSize = raised < 0 ? digitsSize + 1 : digitsSize;
    int* result = calloc(*returnSize, sizeof(int));
    if (raised < 0) {
        result[0] = 1;
    } else {
        memcpy(result, digits, raised * sizeof(int));
        result[raised] = digits[raised] + 1;
    }
    return result;
}
