// 83. Remove Duplicates from Sorted List

struct ListNode* deleteDuplicates(struct ListNode* head) {
    for (struct ListNode* node = head; node; node = node->next) {
        while (node->next && node->next->val == node->val) {
            struct ListNode* repeat = node->next;
            node->next = repeat->next;
            free(repeat);
        }
    }
    return head;
}
