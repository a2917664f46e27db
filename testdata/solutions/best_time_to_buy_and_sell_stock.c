// 121. Best Time to Buy and Sell Stock

int maxProfit(int* prices, int pricesSize) {
    int best = 0;
    int cheapest = prices[0];
    for (int i = 1; i < pricesSize; i++) {
        if (prices[i] < cheapest) {
            cheapest = prices[i];
        } else if (prices[i] - cheapest > best) {
            best = prices[i] - cheapest;
        }
    }
    return best;
}
