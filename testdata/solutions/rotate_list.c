// 61. Rotate List

struct ListNode* rotateRight(struct ListNode* head, int k) {
    if (!head) {
        return NULL;
    }
    struct ListNode* tail = head;
    int length = 1;
    for (; tail->next; tail = tail->next) {
        length++;
    }
    tail->next = head;
    for (int steps = length - k % length; steps > 0; steps--) {
        tail = tail->next;
    }
    head = tail->next;
    tail->next = NULL;
    return head;
}
