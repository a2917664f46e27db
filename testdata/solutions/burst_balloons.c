// 312. Burst Balloons

int maxCoins(int* nums, int numsSize) {
    int size = numsSize + 2;
    int values[size];
    values[0] = 1;
    memcpy(values + 1, nums, numsSize * sizeof(int));
    values[size - 1] = 1;
    // best[left * size + right] is the most that the balloons strictly between the two can give.
    int* best = calloc(size * size, sizeof(int));
    for (int left = numsSize - 1; left >= 0; left--) {
        for (int right = left + 2; right < size; right++) {
            int ends = values[left] * values[right];
            int most = 0;
            for (int last = left + 1; last < right; last++) {
                int sides = best[left * size + last] + best[last * size + right];
                int coins = sides + ends * values[last];
                if (coins > most) {
                    most = coins;
                }
            }
            best[left * size + right] = most;
        }
    }
    int result = best[size - 1];
    free(best);
    return result;
}
