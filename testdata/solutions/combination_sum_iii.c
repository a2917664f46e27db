// 216. Combination Sum III

enum { DIGITS = 9, MOST_WAYS = 12 };

int** combinationSum3(int k, int n, int* returnSize, int** returnColumnSizes) {
    int** rows = malloc(MOST_WAYS * sizeof(int*));
    *returnColumnSizes = malloc(MOST_WAYS * sizeof(int));
    *returnSize = 0;
    for (int subset = 0; subset < 1 << DIGITS; subset++) {
        int chosen[DIGITS];
        int count = 0;
        int sum = 0;
        for (int digit = 1; digit <= DIGITS; digit++) {
            if (subset & (1 << (digit - 1))) {
                chosen[count++] = digit;
                sum += digit;
            }
        }
        if (count == k && sum == n) {
            rows[*returnSize] = malloc(k * sizeof(int));
            memcpy(rows[*returnSize], chosen, k * sizeof(int));
            (*returnColumnSizes)[(*returnSize)++] = k;
        }
    }
    return rows;
}
