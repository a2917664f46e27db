// 437. Path Sum III

static int pathsFrom(struct TreeNode* node, long long wanted) {
    if (!node) {
        return 0;
    }
    wanted -= node->val;
    return (wanted == 0) + pathsFrom(node->left, wanted) + pathsFrom(node->right, wanted);
}

int pathSum(struct TreeNode* root, int targetSum) {
    if (!root) {
        return 0;
    }
    int below = pathSum(root->left, targetSum) + pathSum(root->right, targetSum);
    return pathsFrom(root, targetSum) + below;
}
