// 101. Symmetric Tree

static bool areMirrored(struct TreeNode* a, struct TreeNode* b) {
    if (!a || !b) {
        return a == b;
    }
    return a->val == b->val && areMirrored(a->left, b->right) && areMirrored(a->right, b->left);
}

bool isSymmetric(struct TreeNode* root) {
    return areMirrored(root->left, root->right);
}
