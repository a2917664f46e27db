// 746. Min Cost Climbing Stairs

static int smaller(int a, int b) {
    return a < b ? a : b;
}

int minCostClimbingStairs(int* cost, int costSize) {
    int previous = 0;
    int current = 0;
    for (int step = 2; step <= costSize; step++) {
        int next = smaller(previous + cost[step - 2], current + cost[step - 1]);
        previous = current;
        current = next;
    }
    return current;
}
