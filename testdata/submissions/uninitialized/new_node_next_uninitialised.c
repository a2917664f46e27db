struct ListNode* digitNode(int digit) {
    struct ListNode* node = malloc(sizeof *node);
    node->val = digit;
    return node;
}

struct ListNode* addTwoNumbers(struct ListNode* l1, struct ListNode* l2) {
    struct ListNode start = {0, NULL}, *tail = &start;
    int carry = 0;
    while (l1 || l2 || carry) {
        if (l1) { carry += l1->val; l1 = l1->next; }
        if (l2) { carry += l2->val; l2 = l2->next; }
        tail->next = digitNode(carry % 10);
        tail = tail->next;
        carry /= 10;
    }
    return start.next;
}
// expect: Runtime Error; line 2 or 13
