// 203. Remove Linked List Elements

struct ListNode* removeElements(struct ListNode* head, int val) {
    struct ListNode** link = &head;
    while (*link) {
        struct ListNode* node = *link;
        if (node->val == val) {
            *link = node->next;
            free(node);
        } else {
            link = &node->next;
        }
    }
    return head;
}
