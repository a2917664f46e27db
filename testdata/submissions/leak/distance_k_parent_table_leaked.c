/**
 * Supplied by the judge:
 * struct TreeNode {
 *     int val;
 *     struct TreeNode *left;
 *     struct TreeNode *right;
 * };
 */

void markParents(struct TreeNode* node, struct TreeNode* up, struct TreeNode** parent) {
    if (node == NULL) return;
    parent[node->val] = up;
    markParents(node->left, node, parent);
    markParents(node->right, node, parent);
}

void walk(struct TreeNode* node, struct TreeNode* from, int k, struct TreeNode** parent, int* out, int* size) {
    if (node == NULL) return;
    if (k == 0) {
        out[(*size)++] = node->val;
        return;
    }
    struct TreeNode* around[3] = {parent[node->val], node->left, node->right};
    for (int i = 0; i < 3; i++) {
        if (around[i] != from) walk(around[i], node, k - 1, parent, out, size);
    }
}

int* distanceK(struct TreeNode* root, struct TreeNode* target, int k, int* returnSize) {
    struct TreeNode** parent = (struct TreeNode**)calloc(501, sizeof(struct TreeNode*));
    int* result = (int*)malloc(500 * sizeof(int));
    *returnSize = 0;
    markParents(root, NULL, parent);
    walk(target, NULL, k, parent, result, returnSize);
    return result;
}
// expect: Accepted; line 30
