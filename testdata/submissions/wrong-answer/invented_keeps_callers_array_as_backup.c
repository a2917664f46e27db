typedef struct {
    int* start;
    int* now;
    int size;
} ScoreBoard;

ScoreBoard* scoreBoardCreate(int* scores, int scoresSize) {
    ScoreBoard* obj = (ScoreBoard*)malloc(sizeof(ScoreBoard));
    obj->start = scores;
    obj->now = scores;
    obj->size = scoresSize;
    return obj;
}

int scoreBoardBump(ScoreBoard* obj, int index, int amount) {
    obj->now[index] += amount;
    return obj->now[index];
}

void scoreBoardRestore(ScoreBoard* obj) {
    for (int i = 0; i < obj->size; i++) obj->now[i] = obj->start[i];
}

int* scoreBoardScores(ScoreBoard* obj, int* retSize) {
    int* copy = (int*)malloc(obj->size * sizeof(int));
    memcpy(copy, obj->now, obj->size * sizeof(int));
    *retSize = obj->size;
    return copy;
}

void scoreBoardFree(ScoreBoard* obj) {
    free(obj);
}
// expect: Wrong Answer
