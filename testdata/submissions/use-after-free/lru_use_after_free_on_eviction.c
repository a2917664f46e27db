typedef struct Node {
    int key, value;
    struct Node *prev, *next;
} Node;

typedef struct {
    Node* byKey[10001];
    Node ring;
    int size, capacity;
} LRUCache;

void detach(Node* node) {
    node->prev->next = node->next;
    node->next->prev = node->prev;
}

void attach(LRUCache* obj, Node* node) {
    node->next = obj->ring.next;
    node->prev = &obj->ring;
    node->next->prev = node;
    obj->ring.next = node;
}

LRUCache* lRUCacheCreate(int capacity) {
    LRUCache* obj = (LRUCache*)calloc(1, sizeof(LRUCache));
    obj->ring.prev = obj->ring.next = &obj->ring;
    obj->capacity = capacity;
    return obj;
}

int lRUCacheGet(LRUCache* obj, int key) {
    Node* node = obj->byKey[key];
    if (node == NULL) return -1;
    detach(node);
    attach(obj, node);
    return node->value;
}

void lRUCachePut(LRUCache* obj, int key, int value) {
    if (lRUCacheGet(obj, key) != -1) {
        obj->byKey[key]->value = value;
        return;
    }
    if (obj->size == obj->capacity) {
        Node* oldest = obj->ring.prev;
        detach(oldest);
        free(oldest);
        obj->byKey[oldest->key] = NULL;
        obj->size--;
    }
    Node* node = (Node*)malloc(sizeof(Node));
    node->key = key;
    node->value = value;
    attach(obj, node);
    obj->byKey[key] = node;
    obj->size++;
}

void lRUCacheFree(LRUCache* obj) {
    for (int i = 0; i <= 10000; i++) free(obj->byKey[i]);
    free(obj);
}

/**
 * How it is driven:
 * LRUCache* obj = lRUCacheCreate(capacity);
 * int param_1 = lRUCacheGet(obj, key);
 
 * lRUCachePut(obj, key, value);
 
 * lRUCacheFree(obj);
*/
// expect: Runtime Error; line 47 or 48
