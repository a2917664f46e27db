// 149. Max Points on a Line

static bool areInLine(const int* a, const int* b, const int* c) {
    return (b[0] - a[0]) * (c[1] - a[1]) == (b[1] - a[1]) * (c[0] - a[0]);
}

int maxPoints(int** points, int pointsSize, int* pointsColSize) {
    int best = 1;
    for (int first = 0; first < pointsSize; first++) {
        for (int second = first + 1; second < pointsSize; second++) {
            int count = 2;
            for (int other = second + 1; other < pointsSize; other++) {
                count += areInLine(points[first], points[second], points[other]);
            }
            best = count > best ? count : best;
        }
    }
    return best;
}
