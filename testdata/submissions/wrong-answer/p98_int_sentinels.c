// 98. Validate Binary Search Tree
static bool within(struct TreeNode* node, int low, int high) {
    if (!node) return true;
    if (node->val <= low || node->val >= high) return false;
    return within(node->left, low, node->val) && within(node->right, node->val, high);
}

bool isValidBST(struct TreeNode* root) {
    return within(root, INT_MIN, INT_MAX);
}
// expect: Wrong Answer
