// 309. Best Time to Buy and Sell Stock with Cooldown

static int larger(int a, int b) {
    return a > b ? a : b;
}

int maxProfit(int* prices, int pricesSize) {
    int holding = -prices[0];
    int justSold = 0;
    int resting = 0;
    for (int i = 1; i < pricesSize; i++) {
        int sold = holding + prices[i];
        holding = larger(holding, resting - prices[i]);
        resting = larger(resting, justSold);
        justSold = sold;
    }
    return larger(resting, justSold);
}
