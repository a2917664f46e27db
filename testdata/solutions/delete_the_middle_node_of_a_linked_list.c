// 2095. Delete the Middle Node of a Linked List

struct ListNode* deleteMiddle(struct ListNode* head) {
    struct ListNode** link = &head;
    for (struct ListNode* fast = head; fast && fast->next; fast = fast->next->next) {
        link = &(*link)->next;
    }
    struct ListNode* middle = *link;
    *link = middle->next;
    free(middle);
    return head;
}
