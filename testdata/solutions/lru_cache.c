// 146. LRU Cache

#define MAX_KEY 10000

typedef struct Slot {
    bool present;
    int value;
    struct Slot* prev;
    struct Slot* next;
} Slot;

typedef struct {
    int room;
    Slot ring; // ring.next is the most recently used slot, ring.prev the least
    Slot slots[MAX_KEY + 1];
} LRUCache;

static void detach(Slot* slot) {
    slot->prev->next = slot->next;
    slot->next->prev = slot->prev;
    slot->present = false;
}

static void attachFirst(LRUCache* obj, Slot* slot) {
    slot->prev = &obj->ring;
    slot->next = obj->ring.next;
    slot->prev->next = slot;
    slot->next->prev = slot;
    slot->present = true;
}

LRUCache* lRUCacheCreate(int capacity) {
    LRUCache* obj = calloc(1, sizeof(LRUCache));
    obj->room = capacity;
    obj->ring.prev = &obj->ring;
    obj->ring.next = &obj->ring;
    return obj;
}

int lRUCacheGet(LRUCache* obj, int key) {
    Slot* slot = &obj->slots[key];
    if (!slot->present) {
        return -1;
    }
    detach(slot);
    attachFirst(obj, slot);
    return slot->value;
}

void lRUCachePut(LRUCache* obj, int key, int value) {
    Slot* slot = &obj->slots[key];
    if (slot->present) {
        detach(slot);
    } else if (obj->room == 0) {
        detach(obj->ring.prev);
    } else {
        obj->room--;
    }
    slot->value = value;
    attachFirst(obj, slot);
}

void lRUCacheFree(LRUCache* obj) {
    free(obj);
}
