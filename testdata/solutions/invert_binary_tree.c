// 226. Invert Binary Tree

struct TreeNode* invertTree(struct TreeNode* root) {
    if (root) {
        struct TreeNode* left = root->left;
        root->left = invertTree(root->right);
        root->right = invertTree(left);
    }
    return root;
}
