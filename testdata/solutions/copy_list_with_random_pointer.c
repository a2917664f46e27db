// 138. Copy List with Random Pointer

struct Node* copyRandomList(struct Node* head) {
    // Weave each copy in right after its original, then take the two lists apart.
    for (struct Node* node = head; node; node = node->next->next) {
        struct Node* copy = malloc(sizeof(struct Node));
        copy->val = node->val;
        copy->next = node->next;
        node->next = copy;
    }
    for (struct Node* node = head; node; node = node->next->next) {
        node->next->random = node->random ? node->random->next : NULL;
    }
    struct Node* result = head ? head->next : NULL;
    for (struct Node* node = head; node; node = node->next) {
        struct Node* copy = node->next;
        node->next = copy->next;
        copy->next = node->next ? node->next->next : NULL;
    }
    return result;
}
