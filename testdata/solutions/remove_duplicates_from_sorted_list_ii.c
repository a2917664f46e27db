// 82. Remove Duplicates from Sorted List II

struct ListNode* deleteDuplicates(struct ListNode* head) {
    struct ListNode** link = &head;
    while (*link) {
        struct ListNode* node = *link;
        if (node->next && node->next->val == node->val) {
            int repeated = node->val;
            while (*link && (*link)->val == repeated) {
                node = *link;
                *link = node->next;
                free(node);
            }
        } else {
            link = &node->next;
        }
    }
    return head;
}
