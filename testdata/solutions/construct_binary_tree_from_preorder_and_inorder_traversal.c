// 105. Construct Binary Tree from Preorder and Inorder Traversal

typedef struct {
    const int* preorder;
    const int* inorder;
    const int* inorderEnd;
} Cursor;

// Builds the subtree that ends where the inorder traversal reaches `stop`.
static struct TreeNode* build(Cursor* cursor, int stop) {
    if (cursor->inorder == cursor->inorderEnd || *cursor->inorder == stop) {
        return NULL;
    }
    struct TreeNode* node = malloc(sizeof(struct TreeNode));
    node->val = *cursor->preorder++;
    node->left = build(cursor, node->val);
    cursor->inorder++;
    node->right = build(cursor, stop);
    return node;
}

struct TreeNode* buildTree(int* preorder, int preorderSize, int* inorder, int inorderSize) {
    Cursor cursor = {preorder, inorder, inorder + inorderSize};
    return build(&cursor, INT_MAX);
}
