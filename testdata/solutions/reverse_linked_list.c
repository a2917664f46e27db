// 206. Reverse Linked List

struct ListNode* reverseList(struct ListNode* head) {
    struct ListNode* reversed = NULL;
    while (head) {
        struct ListNode* next = head->next;
        head->next = reversed;
        reversed = head;
        head = next;
    }
    return reversed;
}
