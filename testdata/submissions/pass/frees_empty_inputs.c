struct ListNode* first(struct ListNode** lists, int listsSize) {
    struct ListNode* r = listsSize ? lists[0] : NULL;
    free(lists);
    return r;
}
