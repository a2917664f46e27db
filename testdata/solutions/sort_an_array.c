// 912. Sort an Array

static void mergeSort(int* values, int count, int* spare) {
    if (count < 2) {
        return;
    }
    int half = count / 2;
    mergeSort(values, half, spare);
    mergeSort(values + half, count - half, spare);
    memcpy(spare, values, half * sizeof(int));
    for (int left = 0, right = half, out = 0; left < half; out++) {
        bool takesRight = right < count && values[right] < spare[left];
        values[out] = takesRight ? values[right++] : spare[left++];
    }
}

int* sortArray(int* nums, int numsSize, int* returnSize) {
    int* sorted = malloc(numsSize * sizeof(int));
    int* spare = malloc(numsSize * sizeof(int));
    memcpy(sorted, nums, numsSize * sizeof(int));
    mergeSort(sorted, numsSize, spare);
    free(spare);
    *returnSize = numsSize;
    return sorted;
}
