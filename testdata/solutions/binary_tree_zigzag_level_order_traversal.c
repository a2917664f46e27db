// 103. Binary Tree Zigzag Level Order Traversal

static int countNodes(struct TreeNode* node) {
    return node ? 1 + countNodes(node->left) + countNodes(node->right) : 0;
}

int** zigzagLevelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes) {
    int count = countNodes(root);
    struct TreeNode** queue = malloc(count * sizeof(struct TreeNode*));
    int** rows = malloc(count * sizeof(int*));
    int* widths = malloc(count * sizeof(int));
    int front = 0;
    int back = 0;
    int depth = 0;
    if (root) {
        queue[back++] = root;
    }
    for (; front < back; depth++) {
        int width = back - front;
        widths[depth] = width;
        rows[depth] = malloc(width * sizeof(int));
        for (int i = 0; i < width; i++) {
            struct TreeNode* node = queue[front++];
            rows[depth][depth % 2 ? width - 1 - i : i] = node->val;
            if (node->left) {
                queue[back++] = node->left;
            }
            if (node->right) {
                queue[back++] = node->right;
            }
        }
    }
    free(queue);
    *returnSize = depth;
    *returnColumnSizes = widths;
    return rows;
}
