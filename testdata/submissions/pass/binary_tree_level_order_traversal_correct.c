int** levelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes) {
    enum { MOST_NODES = 2000, MOST_LEVELS = 2000 };
    struct TreeNode *queue[MOST_NODES];
    int **levels = malloc(MOST_LEVELS * sizeof *levels);
    int *widths = malloc(MOST_LEVELS * sizeof *widths);
    int head = 0, tail = 0, depth = 0;
    if (root) queue[tail++] = root;
    while (head < tail) {
        int width = tail - head;
        levels[depth] = malloc(width * sizeof(int));
        for (int i = 0; i < width; i++) {
            struct TreeNode *node = queue[head++];
            levels[depth][i] = node->val;
            if (node->left) queue[tail++] = node->left;
            if (node->right) queue[tail++] = node->right;
        }
        widths[depth++] = width;
    }
    *returnSize = depth;
    *returnColumnSizes = widths;
    return levels;
}
