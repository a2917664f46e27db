// 1926. Nearest Exit from Entrance in Maze

typedef struct {
    int row, column, steps;
} Visit;

int nearestExit(char** maze, int mazeSize, int* mazeColSize, int* entrance, int entranceSize) {
    static const int moves[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int rows = mazeSize, columns = mazeColSize[0];
    Visit* queue = malloc(rows * columns * sizeof(Visit));
    int tail = 0, nearest = -1;
    queue[tail++] = (Visit){entrance[0], entrance[1], 0};
    maze[entrance[0]][entrance[1]] = '+';
    for (int head = 0; head < tail && nearest == -1; head++) {
        Visit from = queue[head];
        for (int i = 0; i < 4; i++) {
            int row = from.row + moves[i][0], column = from.column + moves[i][1];
            bool isInside = row >= 0 && row < rows && column >= 0 && column < columns;
            if (isInside && maze[row][column] == '.') {
                maze[row][column] = '+';
                queue[tail++] = (Visit){row, column, from.steps + 1};
            } else if (!isInside && from.steps > 0) {
                nearest = from.steps;
            }
        }
    }
    free(queue);
    return nearest;
}
