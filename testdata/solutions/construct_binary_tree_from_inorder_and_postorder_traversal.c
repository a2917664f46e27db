// 106. Construct Binary Tree from Inorder and Postorder Traversal

struct TreeNode* buildTree(int* inorder, int inorderSize, int* postorder, int postorderSize) {
    if (inorderSize == 0) {
        return NULL;
    }
    struct TreeNode* root = malloc(sizeof(struct TreeNode));
    root->val = postorder[postorderSize - 1];
    int left = 0;
    while (inorder[left] != root->val) {
        left++;
    }
    int right = inorderSize - left - 1;
    root->left = buildTree(inorder, left, postorder, left);
    root->right = buildTree(inorder + left + 1, right, postorder + left, right);
    return root;
}
