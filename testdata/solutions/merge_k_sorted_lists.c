// 23. Merge k Sorted Lists

static struct ListNode* mergePair(struct ListNode* list1, struct ListNode* list2) {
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

struct ListNode* mergeKLists(struct ListNode** lists, int listsSize) {
    if (listsSize == 0) {
        return NULL;
    }
    if (listsSize == 1) {
        return lists[0];
    }
    int half = listsSize / 2;
    return mergePair(mergeKLists(lists, half), mergeKLists(lists + half, listsSize - half));
}
