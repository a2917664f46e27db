int size(struct TreeNode* root) {
    return root == NULL ? 0 : 1 + size(root->left) + size(root->right);
}

void append(struct TreeNode* root, char* out, int* used) {
    if (root == NULL) return;
    *used += sprintf(out + *used, "%d,", root->val);
    append(root->left, out, used);
    append(root->right, out, used);
}

char* serialize(struct TreeNode* root) {
    char* data = (char*)calloc(size(root) * 4 + 1, 1);
    int used = 0;
    append(root, data, &used);
    return data;
}

struct TreeNode* build(char** at, int limit) {
    if (**at == '\0' || atoi(*at) > limit) return NULL;
    struct TreeNode* node = (struct TreeNode*)malloc(sizeof(struct TreeNode));
    node->val = atoi(*at);
    *at = strchr(*at, ',') + 1;
    node->left = build(at, node->val);
    node->right = build(at, limit);
    return node;
}

struct TreeNode* deserialize(char* data) {
    return build(&data, INT_MAX);
}
// expect: Runtime Error; line 7 or 13
