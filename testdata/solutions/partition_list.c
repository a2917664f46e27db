// 86. Partition List

struct ListNode* partition(struct ListNode* head, int x) {
    struct ListNode* low = NULL;
    struct ListNode* high = NULL;
    struct ListNode** lowEnd = &low;
    struct ListNode** highEnd = &high;
    for (; head; head = head->next) {
        if (head->val < x) {
            *lowEnd = head;
            lowEnd = &head->next;
        } else {
            *highEnd = head;
            highEnd = &head->next;
        }
    }
    *highEnd = NULL;
    *lowEnd = high;
    return low;
}
