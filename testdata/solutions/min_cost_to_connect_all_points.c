// 1584. Min Cost to Connect All Points

int minCostConnectPoints(int** points, int pointsSize, int* pointsColSize) {
    int distance[pointsSize];
    bool joined[pointsSize];
    for (int i = 0; i < pointsSize; i++) {
        distance[i] = INT_MAX;
        joined[i] = false;
    }
    int total = 0;
    int latest = 0;
    for (int edges = 1; edges < pointsSize; edges++) {
        joined[latest] = true;
        int nearest = -1;
        for (int i = 0; i < pointsSize; i++) {
            if (joined[i]) {
                continue;
            }
            int dx = abs(points[i][0] - points[latest][0]);
            int dy = abs(points[i][1] - points[latest][1]);
            if (dx + dy < distance[i]) {
                distance[i] = dx + dy;
            }
            if (nearest < 0 || distance[i] < distance[nearest]) {
                nearest = i;
            }
        }
        total += distance[nearest];
        latest = nearest;
    }
    return total;
}
