int widest = 0;

int height(struct TreeNode* node) {
    if (!node) return 0;
    int left = height(node->left);
    int right = height(node->right);
    if (left + right > widest) widest = left + right;
    return 1 + (left > right ? left : right);
}

int diameterOfBinaryTree(struct TreeNode* root) {
    height(root);
    return widest;
}
// expect: Wrong Answer; line 1
