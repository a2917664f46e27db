enum { ROOM = 128 };
typedef struct {
    int ring[ROOM];
    int head, count;
} MyStack;

MyStack *myStackCreate() { return calloc(1, sizeof(MyStack)); }

static int dequeue(MyStack *obj) {
    int value = obj->ring[obj->head];
    obj->head = (obj->head - 1) % ROOM;
    obj->count--;
    return value;
}

void myStackPush(MyStack *obj, int x) { obj->ring[(obj->head + obj->count++) % ROOM] = x; }

int myStackPop(MyStack *obj) {
    for (int turns = obj->count - 1; turns > 0; turns--) myStackPush(obj, dequeue(obj));
    return dequeue(obj);
}

int myStackTop(MyStack *obj) {
    int value = myStackPop(obj);
    myStackPush(obj, value);
    return value;
}

bool myStackEmpty(MyStack *obj) { return obj->count == 0; }

void myStackFree(MyStack *obj) { free(obj); }
// expect: Runtime Error; line 10 or 11
