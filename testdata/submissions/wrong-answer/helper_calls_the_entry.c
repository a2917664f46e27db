// 572.
bool isSubtree(struct TreeNode* root, struct TreeNode* subRoot);
static bool equal(struct TreeNode* a, struct TreeNode* b) {
    if (!a || !b) return a == b;
    return a->val == b->val && equal(a->left, b->left) && isSubtree(a->right, b->right);
}
bool isSubtree(struct TreeNode* root, struct TreeNode* subRoot) {
    if (!root || !subRoot) return root == subRoot;
    if (root->val == subRoot->val && equal(root->left, subRoot->left) && equal(root->right, subRoot->right))
        return true;
    return isSubtree(root->left, subRoot) || isSubtree(root->right, subRoot);
}
// expect: Wrong Answer
