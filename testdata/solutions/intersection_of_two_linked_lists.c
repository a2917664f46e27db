// 160. Intersection of Two Linked Lists

struct ListNode* getIntersectionNode(struct ListNode* headA, struct ListNode* headB) {
    // Each walks one list and then the other, so they come to the shared part together.
    struct ListNode* a = headA;
    struct ListNode* b = headB;
    while (a != b) {
        a = a ? a->next : headB;
        b = b ? b->next : headA;
    }
    return a;
}
