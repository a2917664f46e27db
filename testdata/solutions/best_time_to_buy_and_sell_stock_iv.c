// 188. Best Time to Buy and Sell Stock IV

static int max(int a, int b) {
    return a > b ? a : b;
}

int maxProfit(int k, int* prices, int pricesSize) {
    int bought[101], sold[101] = {0};
    for (int trade = 1; trade <= k; trade++) {
        bought[trade] = INT_MIN;
    }
    for (int day = 0; day < pricesSize; day++) {
        for (int trade = 1; trade <= k; trade++) {
            bought[trade] = max(bought[trade], sold[trade - 1] - prices[day]);
            sold[trade] = max(sold[trade], bought[trade] + prices[day]);
        }
    }
    return sold[k];
}
