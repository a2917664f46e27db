// 417. Pacific Atlantic Water Flow

typedef struct {
    int** heights;
    int rows;
    int cols;
    bool* reached;
} Ocean;

static void climb(Ocean* ocean, int row, int col, int from) {
    if (row < 0 || row >= ocean->rows || col < 0 || col >= ocean->cols) {
        return;
    }
    int height = ocean->heights[row][col];
    if (height < from || ocean->reached[row * ocean->cols + col]) {
        return;
    }
    ocean->reached[row * ocean->cols + col] = true;
    climb(ocean, row - 1, col, height);
    climb(ocean, row + 1, col, height);
    climb(ocean, row, col - 1, height);
    climb(ocean, row, col + 1, height);
}

// Marks the cells that drain into the ocean along the given row and column.
static bool* basin(int** heights, int rows, int cols, int shoreRow, int shoreCol) {
    Ocean ocean = {heights, rows, cols, calloc(rows * cols, sizeof(bool))};
    for (int row = 0; row < rows; row++) {
        climb(&ocean, row, shoreCol, 0);
    }
    for (int col = 0; col < cols; col++) {
        climb(&ocean, shoreRow, col, 0);
    }
    return ocean.reached;
}

int** pacificAtlantic(int** heights, int heightsSize, int* heightsColSize, int* returnSize,
                      int** returnColumnSizes) {
    int rows = heightsSize;
    int cols = heightsColSize[0];
    bool* pacific = basin(heights, rows, cols, 0, 0);
    bool* atlantic = basin(heights, rows, cols, rows - 1, cols - 1);
    int** result = malloc(rows * cols * sizeof(int*));
    int* sizes = malloc(rows * cols * sizeof(int));
    int count = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (pacific[cell] && atlantic[cell]) {
            result[count] = malloc(2 * sizeof(int));
            result[count][0] = cell / cols;
            result[count][1] = cell % cols;
            sizes[count++] = 2;
        }
    }
    free(pacific);
    free(atlantic);
    *returnSize = count;
    *returnColumnSizes = sizes;
    return result;
}
