// 111. Minimum Depth of Binary Tree

int minDepth(struct TreeNode* root) {
    if (!root) {
        return 0;
    }
    int left = minDepth(root->left);
    int right = minDepth(root->right);
    if (left == 0 || right == 0) {
        return 1 + left + right;
    }
    return 1 + (left < right ? left : right);
}
