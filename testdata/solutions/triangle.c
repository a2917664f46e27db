// 120. Triangle

int minimumTotal(int** triangle, int triangleSize, int* triangleColSize) {
    int best[triangleSize];
    memcpy(best, triangle[triangleSize - 1], sizeof(best));
    for (int row = triangleSize - 2; row >= 0; row--) {
        for (int col = 0; col <= row; col++) {
            int below = best[col] < best[col + 1] ? best[col] : best[col + 1];
            best[col] = triangle[row][col] + below;
        }
    }
    return best[0];
}
