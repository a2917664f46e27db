// 322. Coin Change

int coinChange(int* coins, int coinsSize, int amount) {
    int impossible = amount + 1;
    int fewest[amount + 1];
    fewest[0] = 0;
    for (int sum = 1; sum <= amount; sum++) {
        fewest[sum] = impossible;
        for (int i = 0; i < coinsSize; i++) {
            if (coins[i] <= sum && fewest[sum - coins[i]] + 1 < fewest[sum]) {
                fewest[sum] = fewest[sum - coins[i]] + 1;
            }
        }
    }
    return fewest[amount] == impossible ? -1 : fewest[amount];
}
