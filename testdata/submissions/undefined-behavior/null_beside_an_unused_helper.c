char* oldDebugName(void) { char b[4] = "x"; return b; }  /* never called */
int second(struct ListNode* head) {
    return head->next->val;
}
// expect: Runtime Error; line 3
