// 994. Rotting Oranges

typedef struct {
    int row;
    int col;
    int minute;
} Orange;

static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int orangesRotting(int** grid, int gridSize, int* gridColSize) {
    int cols = gridColSize[0];
    Orange queue[gridSize * cols];
    int tail = 0;
    int fresh = 0;
    for (int row = 0; row < gridSize; row++) {
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == 2) {
                queue[tail++] = (Orange){row, col, 0};
            } else if (grid[row][col] == 1) {
                fresh++;
            }
        }
    }
    int minute = 0;
    for (int head = 0; head < tail; head++) {
        minute = queue[head].minute;
        for (int i = 0; i < 4; i++) {
            int row = queue[head].row + STEPS[i][0];
            int col = queue[head].col + STEPS[i][1];
            if (row >= 0 && row < gridSize && col >= 0 && col < cols && grid[row][col] == 1) {
                grid[row][col] = 2;
                fresh--;
                queue[tail++] = (Orange){row, col, minute + 1};
            }
        }
    }
    return fresh == 0 ? minute : -1;
}
