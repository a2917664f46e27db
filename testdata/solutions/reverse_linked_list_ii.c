// 92. Reverse Linked List II

struct ListNode* reverseBetween(struct ListNode* head, int left, int right) {
    struct ListNode** start = &head;
    for (int place = 1; place < left; place++) {
        start = &(*start)->next;
    }
    struct ListNode* last = *start;
    for (int place = left; place < right; place++) {
        struct ListNode* moved = last->next;
        last->next = moved->next;
        moved->next = *start;
        *start = moved;
    }
    return head;
}
