// 122. Best Time to Buy and Sell Stock II

int maxProfit(int* prices, int pricesSize) {
    int profit = 0;
    for (int day = 1; day < pricesSize; day++) {
        if (prices[day] > prices[day - 1]) {
            profit += prices[day] - prices[day - 1];
        }
    }
    return profit;
}
