// 1161. Maximum Level Sum of a Binary Tree

static int height(struct TreeNode* node) {
    if (!node) {
        return 0;
    }
    int left = height(node->left);
    int right = height(node->right);
    return 1 + (left > right ? left : right);
}

static void addUp(struct TreeNode* node, int depth, int* sums) {
    if (node) {
        sums[depth] += node->val;
        addUp(node->left, depth + 1, sums);
        addUp(node->right, depth + 1, sums);
    }
}

int maxLevelSum(struct TreeNode* root) {
    int count = height(root);
    int* sums = calloc(count, sizeof(int));
    addUp(root, 0, sums);
    int best = 0;
    for (int depth = 1; depth < count; depth++) {
        if (sums[depth] > sums[best]) {
            best = depth;
        }
    }
    free(sums);
    return best + 1;
}
