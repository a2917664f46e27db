// 145. Binary Tree Postorder Traversal

static void visit(struct TreeNode* node, int* values, int* count) {
    if (node) {
        visit(node->left, values, count);
        visit(node->right, values, count);
        values[(*count)++] = node->val;
    }
}

int* postorderTraversal(struct TreeNode* root, int* returnSize) {
    int* values = malloc(100 * sizeof(int));
    *returnSize = 0;
    visit(root, values, returnSize);
    return values;
}
