int byStart(const void* a, const void* b) {
    int x = (*(int* const*)a)[0], y = (*(int* const*)b)[0];
    return (x > y) - (x < y);
}

int paintedLength(int** strokes, int strokesSize, int* strokesColSize) {
    qsort(strokes, strokesSize, sizeof(int*), byStart);
    int total = 0, from = strokes[0][0], to = strokes[0][1];
    for (int i = 1; i < strokesSize; i++) {
        if (strokes[i][0] > to) {
            total += to - from;
            from = strokes[i][0];
        }
        to = strokes[i][1];
    }
    return total + to - from;
}
// expect: Wrong Answer
