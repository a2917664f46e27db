char *label(int n) { char b[16]; sprintf(b, "%d", n); return b; }
int first(struct ListNode *head) {
    int v = head->val;
    if (v > 1000) puts(label(v));
    return v;
}
// expect: Runtime Error; line 3
