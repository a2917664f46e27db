int** permute(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    int total = 1;
    for (int i = 2; i <= numsSize; i++) total *= i;
    int **all = malloc(total * sizeof *all);
    *returnColumnSizes = malloc(total * sizeof(int));
    for (int k = 0; k < total; k++) {
        int *row = malloc(numsSize * sizeof *row);
        bool taken[20] = {false};
        int code = total - 1 - k;
        for (int at = 0; at < numsSize; at++) {
            int skip = code % (numsSize - at);
            code /= numsSize - at;
            int i = 0;
            while (taken[nums[i] + 10] || skip-- > 0) i++;
            taken[nums[i] + 10] = true;
            row[at] = nums[i];
        }
        all[k] = row;
        (*returnColumnSizes)[k] = numsSize;
    }
    *returnSize = total;
    return all;
}
// expect: Runtime Error; line 8 or 14
