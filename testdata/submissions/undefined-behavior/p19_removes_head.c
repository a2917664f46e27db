// 19. Remove Nth Node From End of List
struct ListNode* removeNthFromEnd(struct ListNode* head, int n) {
    if (!head->next) return NULL;
    struct ListNode *lead = head, *trail = head;
    for (int i = 0; i < n; i++) lead = lead->next;
    while (lead->next) {
        lead = lead->next;
        trail = trail->next;
    }
    trail->next = trail->next->next;
    return head;
}
// expect: Runtime Error
