// 21. Merge Two Sorted Lists

struct ListNode* mergeTwoLists(struct ListNode* list1, struct ListNode* list2) {
    struct ListNode* head = NULL;
    struct ListNode** link = &head;
    while (list1 && list2) {
        if (list1->val <= list2->val) {
            *link = list1;
            list1 = list1->next;
        } else {
            *link = list2;
            list2 = list2->next;
        }
        link = &(*link)->next;
    }
    *link = list1 ? list1 : list2;
    return head;
}
