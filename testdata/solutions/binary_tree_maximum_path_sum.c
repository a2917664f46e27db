// 124. Binary Tree Maximum Path Sum

static int larger(int a, int b) {
    return a > b ? a : b;
}

// The best sum of a path that goes down from the node, or 0 for no path.
static int gain(struct TreeNode* node, int* best) {
    if (!node) {
        return 0;
    }
    int left = gain(node->left, best);
    int right = gain(node->right, best);
    *best = larger(*best, left + node->val + right);
    return larger(0, node->val + larger(left, right));
}

int maxPathSum(struct TreeNode* root) {
    int best = INT_MIN;
    gain(root, &best);
    return best;
}
