// 222. Count Complete Tree Nodes

static int leftDepth(struct TreeNode* node) {
    return node ? 1 + leftDepth(node->left) : 0;
}

int countNodes(struct TreeNode* root) {
    if (!root) {
        return 0;
    }
    // One subtree is full. With the root, a full one of depth d makes 2^d nodes.
    int left = leftDepth(root->left);
    int right = leftDepth(root->right);
    if (left == right) {
        return (1 << left) + countNodes(root->right);
    }
    return (1 << right) + countNodes(root->left);
}
