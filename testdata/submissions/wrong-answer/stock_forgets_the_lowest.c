// 121.
int maxProfit(int *prices, int pricesSize) {
    int low = prices[0], best = 0;
    for (int i = 1; i < pricesSize; i++) {
        if (prices[i] - low > best) best = prices[i] - low;
        if (prices[i] < prices[i - 1]) low = prices[i];
    }
    return best;
}
// expect: Wrong Answer; line 8
