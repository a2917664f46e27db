// 787. Cheapest Flights Within K Stops

int findCheapestPrice(int n, int** flights, int flightsSize, int* flightsColSize, int src, int dst,
                      int k) {
    int cost[n];
    int before[n];
    for (int city = 0; city < n; city++) {
        cost[city] = INT_MAX;
    }
    cost[src] = 0;
    for (int stops = 0; stops <= k; stops++) {
        memcpy(before, cost, sizeof(cost));
        for (int i = 0; i < flightsSize; i++) {
            int from = flights[i][0];
            int to = flights[i][1];
            if (before[from] != INT_MAX && before[from] + flights[i][2] < cost[to]) {
                cost[to] = before[from] + flights[i][2];
            }
        }
    }
    return cost[dst] == INT_MAX ? -1 : cost[dst];
}
