// 530. Minimum Absolute Difference in BST

static void visit(struct TreeNode* node, struct TreeNode** previous, int* smallest) {
    if (!node) {
        return;
    }
    visit(node->left, previous, smallest);
    if (*previous && node->val - (*previous)->val < *smallest) {
        *smallest = node->val - (*previous)->val;
    }
    *previous = node;
    visit(node->right, previous, smallest);
}

int getMinimumDifference(struct TreeNode* root) {
    struct TreeNode* previous = NULL;
    int smallest = INT_MAX;
    visit(root, &previous, &smallest);
    return smallest;
}
