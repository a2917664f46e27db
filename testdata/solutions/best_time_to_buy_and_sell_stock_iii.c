// 123. Best Time to Buy and Sell Stock III

static int max(int a, int b) {
    return a > b ? a : b;
}

int maxProfit(int* prices, int pricesSize) {
    int bought = INT_MIN, sold = 0, boughtAgain = INT_MIN, soldAgain = 0;
    for (int day = 0; day < pricesSize; day++) {
        bought = max(bought, -prices[day]);
        sold = max(sold, bought + prices[day]);
        boughtAgain = max(boughtAgain, sold - prices[day]);
        soldAgain = max(soldAgain, boughtAgain + prices[day]);
    }
    return soldAgain;
}
