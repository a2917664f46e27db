struct ListNode* mergeTwoLists(struct ListNode* list1, struct ListNode* list2) {
    struct ListNode *head = NULL, **tail = &head;
    while (list1 && list2) {
        struct ListNode **smaller = list2->val <= list1->val ? &list2 : &list1;
        *tail = *smaller;
        tail = &(*smaller)->next;
        *smaller = *tail;
    }
    *tail = list1 ? list1 : list2;
    return head;
}
