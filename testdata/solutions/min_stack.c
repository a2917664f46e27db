// 155. Min Stack

typedef struct Entry {
    int value;
    int min;
    struct Entry* below;
} Entry;

typedef struct {
    Entry* top;
} MinStack;

MinStack* minStackCreate() {
    return calloc(1, sizeof(MinStack));
}

void minStackPush(MinStack* obj, int val) {
    Entry* entry = malloc(sizeof(Entry));
    entry->value = val;
    entry->min = obj->top && obj->top->min < val ? obj->top->min : val;
    entry->below = obj->top;
    obj->top = entry;
}

void minStackPop(MinStack* obj) {
    Entry* entry = obj->top;
    obj->top = entry->below;
    free(entry);
}

int minStackTop(MinStack* obj) {
    return obj->top->value;
}

int minStackGetMin(MinStack* obj) {
    return obj->top->min;
}

void minStackFree(MinStack* obj) {
    while (obj->top) {
        minStackPop(obj);
    }
    free(obj);
}
