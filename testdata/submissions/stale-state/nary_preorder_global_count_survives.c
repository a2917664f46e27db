/**
 * Supplied by the judge:
 * struct Node {
 *     int val;
 *     int numChildren;
 *     struct Node** children;
 * };
 */

int order[10000];
int count;

void visit(struct Node* node) {
    if (node == NULL) return;
    order[count++] = node->val;
    for (int i = 0; i < node->numChildren; i++) visit(node->children[i]);
}

int* preorder(struct Node* root, int* returnSize) {
    visit(root);
    int* result = (int*)malloc(count * sizeof(int));
    memcpy(result, order, count * sizeof(int));
    *returnSize = count;
    return result;
}
// expect: Wrong Answer; line 10 or 11 or 15
