// 452. Minimum Number of Arrows to Burst Balloons

static int byEnd(const void* a, const void* b) {
    int x = (*(int* const*)a)[1];
    int y = (*(int* const*)b)[1];
    return (x > y) - (x < y);
}

int findMinArrowShots(int** points, int pointsSize, int* pointsColSize) {
    qsort(points, pointsSize, sizeof(int*), byEnd);
    int arrows = 1;
    int lastShot = points[0][1];
    for (int i = 1; i < pointsSize; i++) {
        if (points[i][0] > lastShot) {
            arrows++;
            lastShot = points[i][1];
        }
    }
    return arrows;
}
