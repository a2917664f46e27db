typedef struct Item {
    int val;
    struct Item* next;
} Item;

typedef struct {
    Item* dummy;
    int size;
} MyLinkedList;

Item* itemBefore(MyLinkedList* obj, int index) {
    Item* cur = obj->dummy;
    while (index-- > 0) cur = cur->next;
    return cur;
}

MyLinkedList* myLinkedListCreate() {
    MyLinkedList* obj = (MyLinkedList*)malloc(sizeof(MyLinkedList));
    obj->dummy = (Item*)calloc(1, sizeof(Item));
    obj->size = 0;
    return obj;
}

int myLinkedListGet(MyLinkedList* obj, int index) {
    return index < obj->size ? itemBefore(obj, index)->next->val : -1;
}

void myLinkedListAddAtIndex(MyLinkedList* obj, int index, int val) {
    if (index > obj->size) return;
    Item* prev = itemBefore(obj, index);
    Item* item = (Item*)malloc(sizeof(Item));
    item->val = val;
    item->next = prev->next;
    prev->next = item;
    obj->size++;
}

void myLinkedListAddAtHead(MyLinkedList* obj, int val) {
    myLinkedListAddAtIndex(obj, 0, val);
}

void myLinkedListAddAtTail(MyLinkedList* obj, int val) {
    myLinkedListAddAtIndex(obj, obj->size, val);
}

void myLinkedListDeleteAtIndex(MyLinkedList* obj, int index) {
    if (index >= obj->size) return;
    Item* prev = itemBefore(obj, index);
    Item* gone = prev->next;
    prev->next = gone->next;
    free(gone);
    obj->size--;
}

void myLinkedListFree(MyLinkedList* obj) {
    Item* cur = obj->dummy;
    while (cur != NULL) {
        Item* next = cur->next;
        free(cur);
        cur = next;
    }
    free(obj->dummy);
    free(obj);
}
// expect: Runtime Error; line 56 or 59 or 62
