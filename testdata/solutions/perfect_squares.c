// 279. Perfect Squares

int numSquares(int n) {
    int* fewest = calloc(n + 1, sizeof(int));
    for (int sum = 1; sum <= n; sum++) {
        fewest[sum] = sum;
        for (int root = 2; root * root <= sum; root++) {
            int count = fewest[sum - root * root] + 1;
            if (count < fewest[sum]) {
                fewest[sum] = count;
            }
        }
    }
    int answer = fewest[n];
    free(fewest);
    return answer;
}
