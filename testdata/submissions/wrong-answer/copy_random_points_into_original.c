struct Node* copyRandomList(struct Node* head) {
    struct Node dummy = {0, NULL, NULL};
    struct Node* tail = &dummy;
    for (struct Node* cur = head; cur != NULL; cur = cur->next) {
        struct Node* copy = (struct Node*)malloc(sizeof(struct Node));
        copy->val = cur->val;
        copy->random = cur->random;
        copy->next = NULL;
        tail->next = copy;
        tail = copy;
    }
    return dummy.next;
}
// expect: Wrong Answer
