// 973. K Closest Points to Origin

static int squaredDistance(const int* point) {
    return point[0] * point[0] + point[1] * point[1];
}

static int byDistance(const void* a, const void* b) {
    int x = squaredDistance(*(int* const*)a);
    int y = squaredDistance(*(int* const*)b);
    return (x > y) - (x < y);
}

int** kClosest(int** points, int pointsSize, int* pointsColSize, int k, int* returnSize,
               int** returnColumnSizes) {
    qsort(points, pointsSize, sizeof(int*), byDistance);
    int** result = malloc(k * sizeof(int*));
    int* sizes = malloc(k * sizeof(int));
    for (int i = 0; i < k; i++) {
        result[i] = malloc(2 * sizeof(int));
        result[i][0] = points[i][0];
        result[i][1] = points[i][1];
        sizes[i] = 2;
    }
    *returnSize = k;
    *returnColumnSizes = sizes;
    return result;
}
