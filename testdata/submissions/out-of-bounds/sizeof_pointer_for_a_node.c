struct ListNode *mergeTwoLists(struct ListNode *list1, struct ListNode *list2) {
    struct ListNode *anchor = malloc(sizeof(struct ListNode *));
    struct ListNode *end = anchor;
    while (list1 && list2) {
        struct ListNode **lower = list2->val < list1->val ? &list2 : &list1;
        end = end->next = *lower;
        *lower = end->next;
    }
    end->next = list1 ? list1 : list2;
    return anchor->next;
}
// expect: Runtime Error; line 2; says takes 16. write sizeof .anchor
