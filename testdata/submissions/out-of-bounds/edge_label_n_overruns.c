int mostRoads(int n, int** edges, int edgesSize, int* edgesColSize) {
    int* degree = calloc(n, sizeof(int));
    int best = 0;
    for (int i = 0; i < edgesSize; i++) {
        int a = ++degree[edges[i][0]];
        int b = ++degree[edges[i][1]];
        if (a > best) best = a;
        if (b > best) best = b;
    }
    free(degree);
    return best;
}
// expect: Runtime Error; line 2 or 5 or 6
