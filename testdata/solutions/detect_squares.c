// 2013. Detect Squares

#define MAX_COORDINATE 1000
#define MAX_POINTS 3000

typedef struct {
    int x;
    int y;
} Point;

typedef struct {
    int size;
    Point points[MAX_POINTS];
    short copies[MAX_COORDINATE + 1][MAX_COORDINATE + 1];
} DetectSquares;

DetectSquares* detectSquaresCreate() {
    return calloc(1, sizeof(DetectSquares));
}

void detectSquaresAdd(DetectSquares* obj, int* point, int pointSize) {
    obj->points[obj->size++] = (Point){point[0], point[1]};
    obj->copies[point[0]][point[1]]++;
}

int detectSquaresCount(DetectSquares* obj, int* point, int pointSize) {
    int x = point[0];
    int y = point[1];
    int squares = 0;
    for (int i = 0; i < obj->size; i++) {
        Point opposite = obj->points[i];
        if (opposite.x != x && abs(opposite.x - x) == abs(opposite.y - y)) {
            squares += obj->copies[x][opposite.y] * obj->copies[opposite.x][y];
        }
    }
    return squares;
}

void detectSquaresFree(DetectSquares* obj) {
    free(obj);
}
