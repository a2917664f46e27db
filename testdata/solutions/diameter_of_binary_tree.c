// 543. Diameter of Binary Tree

static int height(struct TreeNode* node, int* diameter) {
    if (!node) {
        return 0;
    }
    int left = height(node->left, diameter);
    int right = height(node->right, diameter);
    if (left + right > *diameter) {
        *diameter = left + right;
    }
    return 1 + (left > right ? left : right);
}

int diameterOfBinaryTree(struct TreeNode* root) {
    int diameter = 0;
    height(root, &diameter);
    return diameter;
}
