typedef struct {
    char key[101];
    int* times;
    char** values;
    int count;
    UT_hash_handle hh;
} History;

typedef struct {
    History* table;
} TimeMap;

TimeMap* timeMapCreate() {
    return (TimeMap*)calloc(1, sizeof(TimeMap));
}

void timeMapSet(TimeMap* obj, char* key, char* value, int timestamp) {
    History* h;
    HASH_FIND_STR(obj->table, key, h);
    if (h == NULL) {
        h = (History*)calloc(1, sizeof(History));
        strcpy(h->key, key);
        HASH_ADD_STR(obj->table, key, h);
    }
    h->times = (int*)realloc(h->times, (h->count + 1) * sizeof(int));
    h->values = (char**)realloc(h->values, (h->count + 1) * sizeof(char*));
    h->times[h->count] = timestamp;
    h->values[h->count++] = strdup(value);
}

char* timeMapGet(TimeMap* obj, char* key, int timestamp) {
    History* h;
    HASH_FIND_STR(obj->table, key, h);
    if (h == NULL) return "";
    int lo = 0, hi = h->count;
    while (lo < hi) {
        int mid = lo + (hi - lo) / 2;
        if (h->times[mid] < timestamp) lo = mid + 1;
        else hi = mid;
    }
    return lo == 0 ? "" : h->values[lo - 1];
}

void timeMapFree(TimeMap* obj) {
    History *h, *tmp;
    HASH_ITER(hh, obj->table, h, tmp) {
        HASH_DEL(obj->table, h);
        for (int i = 0; i < h->count; i++) free(h->values[i]);
        free(h->values);
        free(h->times);
        free(h);
    }
    free(obj);
}
// expect: Wrong Answer
