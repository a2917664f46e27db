// 518. Coin Change II

int change(int amount, int* coins, int coinsSize) {
    // Only the answer is sure to fit in an int, so the other counts wrap as unsigned.
    unsigned ways[amount + 1];
    memset(ways, 0, sizeof(ways));
    ways[0] = 1;
    for (int i = 0; i < coinsSize; i++) {
        for (int sum = coins[i]; sum <= amount; sum++) {
            ways[sum] += ways[sum - coins[i]];
        }
    }
    return (int)ways[amount];
}
