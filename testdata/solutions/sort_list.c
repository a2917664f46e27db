// 148. Sort List

static struct ListNode* merge(struct ListNode* a, struct ListNode* b) {
    struct ListNode* head;
    struct ListNode** end = &head;
    while (a && b) {
        struct ListNode** smaller = a->val <= b->val ? &a : &b;
        *end = *smaller;
        end = &(*end)->next;
        *smaller = *end;
    }
    *end = a ? a : b;
    return head;
}

struct ListNode* sortList(struct ListNode* head) {
    if (!head || !head->next) {
        return head;
    }
    struct ListNode* middle = head;
    for (struct ListNode* fast = head->next; fast && fast->next; fast = fast->next->next) {
        middle = middle->next;
    }
    struct ListNode* back = middle->next;
    middle->next = NULL;
    return merge(sortList(head), sortList(back));
}
