// 2336. Smallest Number in Infinite Set

enum { LARGEST = 1000 };  // no call can name or reach a larger number

typedef struct {
    bool isOut[LARGEST + 1];
    int allOutBelow;
} SmallestInfiniteSet;

SmallestInfiniteSet* smallestInfiniteSetCreate() {
    SmallestInfiniteSet* obj = calloc(1, sizeof(SmallestInfiniteSet));
    obj->allOutBelow = 1;
    return obj;
}

int smallestInfiniteSetPopSmallest(SmallestInfiniteSet* obj) {
    while (obj->isOut[obj->allOutBelow]) {
        obj->allOutBelow++;
    }
    obj->isOut[obj->allOutBelow] = true;
    return obj->allOutBelow;
}

void smallestInfiniteSetAddBack(SmallestInfiniteSet* obj, int num) {
    obj->isOut[num] = false;
    if (num < obj->allOutBelow) {
        obj->allOutBelow = num;
    }
}

void smallestInfiniteSetFree(SmallestInfiniteSet* obj) {
    free(obj);
}
