// 2130. Maximum Twin Sum of a Linked List

// Returns the best sum of the pairs from node inwards, and moves *twin past their far nodes.
static int bestFrom(struct ListNode* node, struct ListNode* fast, struct ListNode** twin) {
    if (!fast) {
        *twin = node;
        return 0;
    }
    int inner = bestFrom(node->next, fast->next->next, twin);
    int sum = node->val + (*twin)->val;
    *twin = (*twin)->next;
    return sum > inner ? sum : inner;
}

int pairSum(struct ListNode* head) {
    struct ListNode* twin;
    return bestFrom(head, head, &twin);
}
