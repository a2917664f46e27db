// 707. Design Linked List

typedef struct Link {
    int val;
    struct Link* next;
} Link;

typedef struct {
    Link* head;
    int length;
} MyLinkedList;

// The pointer that leads to the node at this index.
static Link** pointerTo(MyLinkedList* obj, int index) {
    Link** pointer = &obj->head;
    for (int i = 0; i < index; i++) {
        pointer = &(*pointer)->next;
    }
    return pointer;
}

MyLinkedList* myLinkedListCreate() {
    return calloc(1, sizeof(MyLinkedList));
}

int myLinkedListGet(MyLinkedList* obj, int index) {
    return index < obj->length ? (*pointerTo(obj, index))->val : -1;
}

void myLinkedListAddAtIndex(MyLinkedList* obj, int index, int val) {
    if (index <= obj->length) {
        Link** pointer = pointerTo(obj, index);
        Link* added = malloc(sizeof(Link));
        *added = (Link){val, *pointer};
        *pointer = added;
        obj->length++;
    }
}

void myLinkedListAddAtHead(MyLinkedList* obj, int val) {
    myLinkedListAddAtIndex(obj, 0, val);
}

void myLinkedListAddAtTail(MyLinkedList* obj, int val) {
    myLinkedListAddAtIndex(obj, obj->length, val);
}

void myLinkedListDeleteAtIndex(MyLinkedList* obj, int index) {
    if (index < obj->length) {
        Link** pointer = pointerTo(obj, index);
        Link* removed = *pointer;
        *pointer = removed->next;
        free(removed);
        obj->length--;
    }
}

void myLinkedListFree(MyLinkedList* obj) {
    while (obj->head) {
        myLinkedListDeleteAtIndex(obj, 0);
    }
    free(obj);
}
