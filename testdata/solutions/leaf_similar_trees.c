// 872. Leaf-Similar Trees

enum { MOST_LEAVES = 100 };

// Adds the leaves to the count that are there, and returns the new count.
static int collect(struct TreeNode* node, int* leaves, int count) {
    if (!node) {
        return count;
    }
    if (!node->left && !node->right) {
        leaves[count] = node->val;
        return count + 1;
    }
    return collect(node->right, leaves, collect(node->left, leaves, count));
}

bool leafSimilar(struct TreeNode* root1, struct TreeNode* root2) {
    int first[MOST_LEAVES];
    int second[MOST_LEAVES];
    int count = collect(root1, first, 0);
    return collect(root2, second, 0) == count && memcmp(first, second, count * sizeof(int)) == 0;
}
