#define BUCKETS 769

typedef struct {
    struct ListNode* buckets[BUCKETS];
} MyHashSet;

MyHashSet* myHashSetCreate() {
    return (MyHashSet*)calloc(1, sizeof(MyHashSet));
}

struct ListNode** findLink(MyHashSet* obj, int key) {
    struct ListNode** link = &obj->buckets[key % BUCKETS];
    while (*link != NULL && (*link)->val != key) link = &(*link)->next;
    return link;
}

void myHashSetAdd(MyHashSet* obj, int key) {
    struct ListNode** link = findLink(obj, key);
    if (*link != NULL) return;
    *link = (struct ListNode*)malloc(sizeof(struct ListNode));
    (*link)->val = key;
    (*link)->next = NULL;
}

void myHashSetRemove(MyHashSet* obj, int key) {
    struct ListNode** link = findLink(obj, key);
    struct ListNode* node = *link;
    if (node == NULL) return;
    *link = node->next;
    free(node);
}

bool myHashSetContains(MyHashSet* obj, int key) {
    return *findLink(obj, key) != NULL;
}

void myHashSetFree(MyHashSet* obj) {
    free(obj);
}

/**
 * How it is driven:
 * MyHashSet* obj = myHashSetCreate();
 * myHashSetAdd(obj, key);
 
 * myHashSetRemove(obj, key);
 
 * bool param_3 = myHashSetContains(obj, key);
 
 * myHashSetFree(obj);
*/
// expect: Accepted; line 20
