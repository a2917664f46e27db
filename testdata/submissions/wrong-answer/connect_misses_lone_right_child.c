struct Node* firstChild(struct Node* node) {
    if (node == NULL) return NULL;
    if (node->left != NULL) return node->left;
    return firstChild(node->next);
}

struct Node* connect(struct Node* root) {
    if (root == NULL) return NULL;
    if (root->left != NULL) root->left->next = root->right ? root->right : firstChild(root->next);
    if (root->right != NULL) root->right->next = firstChild(root->next);
    connect(root->right);
    connect(root->left);
    return root;
}
// expect: Wrong Answer
