// 144. Binary Tree Preorder Traversal

static int countNodes(struct TreeNode* node) {
    return node ? 1 + countNodes(node->left) + countNodes(node->right) : 0;
}

static void visit(struct TreeNode* node, int* values, int* count) {
    if (node) {
        values[(*count)++] = node->val;
        visit(node->left, values, count);
        visit(node->right, values, count);
    }
}

int* preorderTraversal(struct TreeNode* root, int* returnSize) {
    int* values = malloc(countNodes(root) * sizeof(int));
    *returnSize = 0;
    visit(root, values, returnSize);
    return values;
}
