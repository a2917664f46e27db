void deleteNode(struct ListNode* node) {
    struct ListNode* after = node->next;
    node->val = after->val;
    free(after);
    node->next = after->next;
}
// expect: Runtime Error; line 4 or 5
