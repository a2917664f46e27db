struct TreeNode* lowestCommonAncestor(struct TreeNode* root, struct TreeNode* p, struct TreeNode* q) {
    while (root != NULL) {
        if (p->val < root->val && q->val < root->val) root = root->left;
        else if (p->val >= root->val && q->val >= root->val) root = root->right;
        else break;
    }
    return root;
}
// expect: Wrong Answer
