// 129. Sum Root to Leaf Numbers

static int sumBelow(struct TreeNode* node, int above) {
    if (!node) {
        return 0;
    }
    int number = 10 * above + node->val;
    if (!node->left && !node->right) {
        return number;
    }
    return sumBelow(node->left, number) + sumBelow(node->right, number);
}

int sumNumbers(struct TreeNode* root) {
    return sumBelow(root, 0);
}
