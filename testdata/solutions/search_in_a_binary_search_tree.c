// 700. Search in a Binary Search Tree

struct TreeNode* searchBST(struct TreeNode* root, int val) {
    while (root && root->val != val) {
        root = val < root->val ? root->left : root->right;
    }
    return root;
}
