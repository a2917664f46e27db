typedef struct {
    int values[1024];
    int lowest[1024];
    int depth;
} MinStack;

MinStack* minStackCreate() {
    return calloc(1, sizeof(MinStack));
}

void minStackPush(MinStack* obj, int val) {
    int d = obj->depth++;
    obj->values[d] = val;
    obj->lowest[d] = d > 0 && obj->lowest[d - 1] < val ? obj->lowest[d - 1] : val;
}

void minStackPop(MinStack* obj) {
    obj->depth--;
}

int minStackTop(MinStack* obj) {
    return obj->values[obj->depth - 1];
}

int minStackGetMin(MinStack* obj) {
    return obj->lowest[obj->depth - 1];
}

void minStackFree(MinStack* obj) {
    free(obj);
}
// expect: Runtime Error; line 13
