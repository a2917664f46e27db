// 933. Number of Recent Calls

enum { MOST_CALLS = 10000 };

typedef struct {
    int times[MOST_CALLS];
    int oldest;
    int count;
} RecentCounter;

RecentCounter* recentCounterCreate() {
    return calloc(1, sizeof(RecentCounter));
}

int recentCounterPing(RecentCounter* obj, int t) {
    obj->times[obj->count++] = t;
    while (obj->times[obj->oldest] < t - 3000) {
        obj->oldest++;
    }
    return obj->count - obj->oldest;
}

void recentCounterFree(RecentCounter* obj) {
    free(obj);
}
