struct ListNode* mergeTwoLists(struct ListNode* list1, struct ListNode* list2) {
    if (!list1) return list2;
    struct ListNode **first = list2->val <= list1->val ? &list2 : &list1;
    struct ListNode *head = *first, **tail = &head->next;
    *first = head->next;
    while (list1 && list2) {
        struct ListNode **smaller = list2->val <= list1->val ? &list2 : &list1;
        *tail = *smaller;
        tail = &(*smaller)->next;
        *smaller = *tail;
    }
    *tail = list1 ? list1 : list2;
    return head;
}
// expect: Runtime Error; line 3
