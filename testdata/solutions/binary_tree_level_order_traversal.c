// 102. Binary Tree Level Order Traversal

static int height(struct TreeNode* node) {
    if (!node) {
        return 0;
    }
    int left = height(node->left);
    int right = height(node->right);
    return 1 + (left > right ? left : right);
}

static void measure(struct TreeNode* node, int depth, int* widths) {
    if (node) {
        widths[depth]++;
        measure(node->left, depth + 1, widths);
        measure(node->right, depth + 1, widths);
    }
}

static void fill(struct TreeNode* node, int depth, int** levels, int* widths) {
    if (node) {
        levels[depth][widths[depth]++] = node->val;
        fill(node->left, depth + 1, levels, widths);
        fill(node->right, depth + 1, levels, widths);
    }
}

int** levelOrder(struct TreeNode* root, int* returnSize, int** returnColumnSizes) {
    int count = height(root);
    int** levels = malloc(count * sizeof(int*));
    int* widths = calloc(count, sizeof(int));
    measure(root, 0, widths);
    for (int depth = 0; depth < count; depth++) {
        levels[depth] = malloc(widths[depth] * sizeof(int));
        widths[depth] = 0;
    }
    fill(root, 0, levels, widths);
    *returnSize = count;
    *returnColumnSizes = widths;
    return levels;
}
