// 94. Binary Tree Inorder Traversal

static void visit(struct TreeNode* node, int* values, int* count) {
    if (node) {
        visit(node->left, values, count);
        values[(*count)++] = node->val;
        visit(node->right, values, count);
    }
}

int* inorderTraversal(struct TreeNode* root, int* returnSize) {
    int* values = malloc(100 * sizeof(int));
    *returnSize = 0;
    visit(root, values, returnSize);
    return values;
}
