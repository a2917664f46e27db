// 24. Swap Nodes in Pairs

struct ListNode* swapPairs(struct ListNode* head) {
    struct ListNode** link = &head;
    while (*link && (*link)->next) {
        struct ListNode* first = *link;
        struct ListNode* second = first->next;
        first->next = second->next;
        second->next = first;
        *link = second;
        link = &first->next;
    }
    return head;
}
