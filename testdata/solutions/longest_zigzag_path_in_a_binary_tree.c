// 1372. Longest ZigZag Path in a Binary Tree

static int max(int a, int b) {
    return a > b ? a : b;
}

// left and right are the steps of the zigzags that reach the node going that way.
static int longest(struct TreeNode* node, int left, int right) {
    if (!node) {
        return 0;
    }
    int below = max(longest(node->left, right + 1, 0), longest(node->right, 0, left + 1));
    return max(below, max(left, right));
}

int longestZigZag(struct TreeNode* root) {
    return longest(root, 0, 0);
}
