// 230. Kth Smallest Element in a BST

static struct TreeNode* find(struct TreeNode* node, int* remaining) {
    if (!node) {
        return NULL;
    }
    struct TreeNode* found = find(node->left, remaining);
    if (found) {
        return found;
    }
    if (--*remaining == 0) {
        return node;
    }
    return find(node->right, remaining);
}

int kthSmallest(struct TreeNode* root, int k) {
    return find(root, &k)->val;
}
