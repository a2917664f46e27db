// 110. Balanced Binary Tree

static int height(struct TreeNode* node, bool* balanced) {
    if (!node) {
        return 0;
    }
    int left = height(node->left, balanced);
    int right = height(node->right, balanced);
    if (abs(left - right) > 1) {
        *balanced = false;
    }
    return 1 + (left > right ? left : right);
}

bool isBalanced(struct TreeNode* root) {
    bool balanced = true;
    height(root, &balanced);
    return balanced;
}
