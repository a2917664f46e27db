// 1448. Count Good Nodes in Binary Tree

static int countGood(struct TreeNode* node, int highest) {
    if (!node) {
        return 0;
    }
    int good = 0;
    if (node->val >= highest) {
        good = 1;
        highest = node->val;
    }
    return good + countGood(node->left, highest) + countGood(node->right, highest);
}

int goodNodes(struct TreeNode* root) {
    return countGood(root, root->val);
}
