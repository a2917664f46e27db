struct ListNode* reverseList(struct ListNode* head) {
    if (!head) return NULL;
    struct ListNode* done = head;
    struct ListNode* todo = head->next;
    while (todo) {
        struct ListNode* later = todo->next;
        todo->next = done;
        done = todo;
        todo = later;
    }
    return done;
}
// expect: Runtime Error; line 11
