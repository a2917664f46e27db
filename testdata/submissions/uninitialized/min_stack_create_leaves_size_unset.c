typedef struct {
    int* values;
    int* mins;
    int size;
} MinStack;

MinStack* minStackCreate() {
    MinStack* obj = (MinStack*)malloc(sizeof(MinStack));
    obj->values = (int*)malloc(30000 * sizeof(int));
    obj->mins = (int*)malloc(30000 * sizeof(int));
    return obj;
}

void minStackPush(MinStack* obj, int val) {
    int n = obj->size++;
    obj->values[n] = val;
    obj->mins[n] = n > 0 && obj->mins[n - 1] < val ? obj->mins[n - 1] : val;
}

void minStackPop(MinStack* obj) {
    obj->size--;
}

int minStackTop(MinStack* obj) {
    return obj->values[obj->size - 1];
}

int minStackGetMin(MinStack* obj) {
    return obj->mins[obj->size - 1];
}

void minStackFree(MinStack* obj) {
    free(obj->values);
    free(obj->mins);
    free(obj);
}

/**
 * How it is driven:
 * MinStack* obj = minStackCreate();
 * minStackPush(obj, val);
 
 * minStackPop(obj);
 
 * int param_3 = minStackTop(obj);
 
 * int param_4 = minStackGetMin(obj);
 
 * minStackFree(obj);
*/
// expect: Runtime Error; line 8 or 15 or 16 or 17
