// 100. Same Tree

bool isSameTree(struct TreeNode* p, struct TreeNode* q) {
    if (!p || !q) {
        return p == q;
    }
    return p->val == q->val && isSameTree(p->left, q->left) && isSameTree(p->right, q->right);
}
