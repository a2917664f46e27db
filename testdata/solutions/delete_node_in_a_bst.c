// 450. Delete Node in a BST

struct TreeNode* deleteNode(struct TreeNode* root, int key) {
    struct TreeNode** link = &root;
    while (*link && (*link)->val != key) {
        link = key < (*link)->val ? &(*link)->left : &(*link)->right;
    }
    struct TreeNode* node = *link;
    if (!node) {
        return root;
    }
    // The left subtree goes below the smallest value of the right one.
    struct TreeNode** leftmost = &node->right;
    while (*leftmost) {
        leftmost = &(*leftmost)->left;
    }
    *leftmost = node->left;
    *link = node->right;
    free(node);
    return root;
}
