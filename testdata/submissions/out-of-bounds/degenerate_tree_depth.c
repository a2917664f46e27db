/**
 * The judge declares:
 * struct TreeNode {
 *     int val;
 *     struct TreeNode *left;
 *     struct TreeNode *right;
 * };
 */
void visit(struct TreeNode* node, int depth, int* floors) {
    if (!node) return;
    floors[depth]++;
    visit(node->left, depth + 1, floors);
    visit(node->right, depth + 1, floors);
}

int busiestFloor(struct TreeNode* root) {
    int floors[100] = {0};
    visit(root, 0, floors);
    int best = 0;
    for (int i = 0; i < 100; i++) {
        if (floors[i] > best) best = floors[i];
    }
    return best;
}
// expect: Runtime Error; line 11 or 17 or 18
