// 380. Insert Delete GetRandom O(1)

enum { BUCKETS = 16381 };

typedef struct Entry {
    int value;
    int place;  // in members
    struct Entry* next;
} Entry;

typedef struct {
    Entry* buckets[BUCKETS];
    Entry** members;
    int count;
    int capacity;
} RandomizedSet;

// The link that leads to the value's entry, or the empty one at the end of its bucket.
static Entry** linkTo(RandomizedSet* obj, int val) {
    Entry** link = &obj->buckets[(unsigned)val % BUCKETS];
    while (*link && (*link)->value != val) {
        link = &(*link)->next;
    }
    return link;
}

RandomizedSet* randomizedSetCreate() {
    return calloc(1, sizeof(RandomizedSet));
}

bool randomizedSetInsert(RandomizedSet* obj, int val) {
    Entry** link = linkTo(obj, val);
    if (*link) {
        return false;
    }
    if (obj->count == obj->capacity) {
        obj->capacity = 2 * obj->capacity + 1;
        obj->members = realloc(obj->members, obj->capacity * sizeof(Entry*));
    }
    *link = malloc(sizeof(Entry));
    **link = (Entry){.value = val, .place = obj->count};
    obj->members[obj->count++] = *link;
    return true;
}

bool randomizedSetRemove(RandomizedSet* obj, int val) {
    Entry** link = linkTo(obj, val);
    Entry* entry = *link;
    if (!entry) {
        return false;
    }
    Entry* last = obj->members[--obj->count];
    last->place = entry->place;
    obj->members[last->place] = last;
    *link = entry->next;
    free(entry);
    return true;
}

int randomizedSetGetRandom(RandomizedSet* obj) {
    return obj->members[rand() % obj->count]->value;
}

void randomizedSetFree(RandomizedSet* obj) {
    for (int i = 0; i < obj->count; i++) {
        free(obj->members[i]);
    }
    free(obj->members);
    free(obj);
}
