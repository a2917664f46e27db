// 981. Time Based Key-Value Store

typedef struct {
    int timestamp;
    char* value;
} Version;

typedef struct {
    char* key;
    Version* versions;
    int count;
    int capacity;
    UT_hash_handle hh;
} History;

typedef struct {
    History* histories;
} TimeMap;

TimeMap* timeMapCreate() {
    return calloc(1, sizeof(TimeMap));
}

void timeMapSet(TimeMap* obj, char* key, char* value, int timestamp) {
    History* history;
    HASH_FIND_STR(obj->histories, key, history);
    if (!history) {
        history = calloc(1, sizeof(History));
        history->key = strdup(key);
        HASH_ADD_KEYPTR(hh, obj->histories, history->key, strlen(key), history);
    }
    if (history->count == history->capacity) {
        history->capacity = 2 * history->capacity + 1;
        history->versions = realloc(history->versions, history->capacity * sizeof(Version));
    }
    history->versions[history->count++] = (Version){timestamp, strdup(value)};
}

char* timeMapGet(TimeMap* obj, char* key, int timestamp) {
    History* history;
    HASH_FIND_STR(obj->histories, key, history);
    int low = 0;
    int high = history ? history->count : 0;
    while (low < high) {
        int middle = (low + high) / 2;
        if (history->versions[middle].timestamp <= timestamp) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return strdup(low > 0 ? history->versions[low - 1].value : "");
}

void timeMapFree(TimeMap* obj) {
    while (obj->histories) {
        History* history = obj->histories;
        HASH_DEL(obj->histories, history);
        for (int i = 0; i < history->count; i++) {
            free(history->versions[i].value);
        }
        free(history->versions);
        free(history->key);
        free(history);
    }
    free(obj);
}
