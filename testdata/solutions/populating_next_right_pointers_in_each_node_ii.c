// 117. Populating Next Right Pointers in Each Node II

struct Node* connect(struct Node* root) {
    struct Node* level = root;
    while (level) {
        struct Node* below = NULL;
        struct Node** end = &below;
        for (struct Node* node = level; node; node = node->next) {
            if (node->left) {
                *end = node->left;
                end = &node->left->next;
            }
            if (node->right) {
                *end = node->right;
                end = &node->right->next;
            }
        }
        level = below;
    }
    return root;
}
