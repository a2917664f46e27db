// 70. Climbing Stairs

int climbStairs(int n) {
    int previous = 1;
    int current = 1;
    for (int step = 2; step <= n; step++) {
        int next = previous + current;
        previous = current;
        current = next;
    }
    return current;
}
