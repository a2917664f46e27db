// 297. Serialize and Deserialize Binary Tree

// The text is the preorder traversal: "VALUE," for a node and "#" for a missing one.
static int encodedLength(struct TreeNode* node) {
    if (!node) {
        return 1;
    }
    int own = snprintf(NULL, 0, "%d,", node->val);
    return own + encodedLength(node->left) + encodedLength(node->right);
}

static char* encode(struct TreeNode* node, char* out) {
    if (!node) {
        *out = '#';
        return out + 1;
    }
    out += sprintf(out, "%d,", node->val);
    out = encode(node->left, out);
    return encode(node->right, out);
}

static struct TreeNode* decode(char** cursor) {
    if (**cursor == '#') {
        (*cursor)++;
        return NULL;
    }
    struct TreeNode* node = malloc(sizeof(struct TreeNode));
    node->val = strtol(*cursor, cursor, 10);
    (*cursor)++;
    node->left = decode(cursor);
    node->right = decode(cursor);
    return node;
}

char* serialize(struct TreeNode* root) {
    char* data = malloc(encodedLength(root) + 1);
    char* end = encode(root, data);
    *end = '\0';
    return data;
}

struct TreeNode* deserialize(char* data) {
    return decode(&data);
}
