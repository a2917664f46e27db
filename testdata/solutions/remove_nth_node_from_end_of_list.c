// 19. Remove Nth Node From End of List

struct ListNode* removeNthFromEnd(struct ListNode* head, int n) {
    struct ListNode* ahead = head;
    for (int i = 0; i < n; i++) {
        ahead = ahead->next;
    }
    struct ListNode** link = &head;
    while (ahead) {
        ahead = ahead->next;
        link = &(*link)->next;
    }
    *link = (*link)->next;
    return head;
}
