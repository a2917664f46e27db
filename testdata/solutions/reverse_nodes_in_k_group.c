// 25. Reverse Nodes in k-Group

struct ListNode* reverseKGroup(struct ListNode* head, int k) {
    struct ListNode* rest = head;
    for (int i = 0; i < k; i++) {
        if (!rest) {
            return head;
        }
        rest = rest->next;
    }
    struct ListNode* result = reverseKGroup(rest, k);
    for (int i = 0; i < k; i++) {
        struct ListNode* next = head->next;
        head->next = result;
        result = head;
        head = next;
    }
    return result;
}
