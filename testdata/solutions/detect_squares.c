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
    short* copies[MAX_COORDINATE + 1];  // a column is made when it is first needed
} DetectSquares;

static short* column(DetectSquares* obj, int x) {
    if (!obj->copies[x]) {
        obj->copies[x] = calloc(MAX_COORDINATE + 1, sizeof(short));
    }
    return obj->copies[x];
}

DetectSquares* detectSquaresCreate() {
    return calloc(1, sizeof(DetectSquares));
}

void detectSquaresAdd(DetectSquares* obj, int* point, int pointSize) {
    obj->points[obj->size++] = (Point){point[0], point[1]};
    column(obj, point[0])[point[1]]++;
}

int detectSquaresCount(DetectSquares* obj, int* point, int pointSize) {
    int x = point[0];
    int y = point[1];
    int squares = 0;
    for (int i = 0; i < obj->size; i++) {
        Point opposite = obj->points[i];
        if (opposite.x != x && abs(opposite.x - x) == abs(opposite.y - y)) {
            squares += column(obj, x)[opposite.y] * column(obj, opposite.x)[y];
        }
    }
    return squares;
}

void detectSquaresFree(DetectSquares* obj) {
    for (int x = 0; x <= MAX_COORDINATE; x++) {
        free(obj->copies[x]);
    }
    free(obj);
}
