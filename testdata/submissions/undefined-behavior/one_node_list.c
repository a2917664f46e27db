/**
 * The judge declares:
 * struct ListNode {
 *     int val;
 *     struct ListNode *next;
 * };
 */
struct ListNode* uncoupleLast(struct ListNode* head) {
    struct ListNode* cur = head;
    while (cur->next->next != NULL) {
        cur = cur->next;
    }
    cur->next = NULL;
    return head;
}
// expect: Runtime Error; line 10
