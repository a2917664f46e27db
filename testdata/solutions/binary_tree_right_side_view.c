// 199. Binary Tree Right Side View

static int height(struct TreeNode* node) {
    if (!node) {
        return 0;
    }
    int left = height(node->left);
    int right = height(node->right);
    return 1 + (left > right ? left : right);
}

// The rightmost node of each level is the last one to write its value.
static void paint(struct TreeNode* node, int depth, int* view) {
    if (node) {
        view[depth] = node->val;
        paint(node->left, depth + 1, view);
        paint(node->right, depth + 1, view);
    }
}

int* rightSideView(struct TreeNode* root, int* returnSize) {
    *returnSize = height(root);
    int* view = malloc(*returnSize * sizeof(int));
    paint(root, 0, view);
    return view;
}
