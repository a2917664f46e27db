// 637. Average of Levels in Binary Tree

enum { MOST_NODES = 10000 };

double* averageOfLevels(struct TreeNode* root, int* returnSize) {
    struct TreeNode** queue = malloc(MOST_NODES * sizeof(struct TreeNode*));
    double* means = malloc(MOST_NODES * sizeof(double));
    int head = 0, tail = 0;
    queue[tail++] = root;
    *returnSize = 0;
    while (head < tail) {
        int width = tail - head;
        double sum = 0;
        for (int i = 0; i < width; i++) {
            struct TreeNode* node = queue[head++];
            sum += node->val;
            if (node->left) {
                queue[tail++] = node->left;
            }
            if (node->right) {
                queue[tail++] = node->right;
            }
        }
        means[(*returnSize)++] = sum / width;
    }
    free(queue);
    return means;
}
