/**
 * Supplied by the judge:
 * struct ListNode {
 *     int val;
 *     struct ListNode *next;
 * };
 */

int length(struct ListNode* node) {
    int n = 0;
    for (; node != NULL; node = node->next) n++;
    return n;
}

struct ListNode *getIntersectionNode(struct ListNode *headA, struct ListNode *headB) {
    int lenA = length(headA), lenB = length(headB);
    for (; lenA > lenB; lenA--) headA = headA->next;
    for (; lenB > lenA; lenB--) headB = headB->next;
    while (headA != NULL && headA->val != headB->val) {
        headA = headA->next;
        headB = headB->next;
    }
    return headA;
}
// expect: Wrong Answer
