// 743. Network Delay Time

int networkDelayTime(int** times, int timesSize, int* timesColSize, int n, int k) {
    int arrival[n + 1];
    for (int node = 1; node <= n; node++) {
        arrival[node] = INT_MAX;
    }
    arrival[k] = 0;
    bool changed = true;
    while (changed) {
        changed = false;
        for (int i = 0; i < timesSize; i++) {
            int from = times[i][0];
            int to = times[i][1];
            if (arrival[from] != INT_MAX && arrival[from] + times[i][2] < arrival[to]) {
                arrival[to] = arrival[from] + times[i][2];
                changed = true;
            }
        }
    }
    int latest = 0;
    for (int node = 1; node <= n; node++) {
        if (arrival[node] > latest) {
            latest = arrival[node];
        }
    }
    return latest == INT_MAX ? -1 : latest;
}
