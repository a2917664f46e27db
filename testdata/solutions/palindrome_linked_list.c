// 234. Palindrome Linked List

static struct ListNode* reverse(struct ListNode* head) {
    struct ListNode* reversed = NULL;
    while (head) {
        struct ListNode* next = head->next;
        head->next = reversed;
        reversed = head;
        head = next;
    }
    return reversed;
}

bool isPalindrome(struct ListNode* head) {
    struct ListNode* middle = head;
    for (struct ListNode* fast = head->next; fast && fast->next; fast = fast->next->next) {
        middle = middle->next;
    }
    struct ListNode* back = reverse(middle->next);
    struct ListNode* unmatched = back;
    while (unmatched && unmatched->val == head->val) {
        unmatched = unmatched->next;
        head = head->next;
    }
    middle->next = reverse(back);
    return unmatched == NULL;
}
