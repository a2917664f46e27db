// 328. Odd Even Linked List

struct ListNode* oddEvenList(struct ListNode* head) {
    if (!head) {
        return NULL;
    }
    struct ListNode* firstEven = head->next;
    struct ListNode* odd = head;
    for (struct ListNode* even = firstEven; even && even->next; even = even->next) {
        odd->next = even->next;
        odd = odd->next;
        even->next = odd->next;
    }
    odd->next = firstEven;
    return head;
}
