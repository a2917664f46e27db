// 714. Best Time to Buy and Sell Stock with Transaction Fee

int maxProfit(int* prices, int pricesSize, int fee) {
    int without = 0;
    int holding = -prices[0];
    for (int day = 1; day < pricesSize; day++) {
        int sold = holding + prices[day] - fee;
        int bought = without - prices[day];
        without = sold > without ? sold : without;
        holding = bought > holding ? bought : holding;
    }
    return without;
}
