// 133. Clone Graph

#define MAX_VALUE 100

static struct Node* copyNode(struct Node* node, struct Node** copies) {
    if (copies[node->val]) {
        return copies[node->val];
    }
    struct Node* copy = malloc(sizeof(struct Node));
    copies[node->val] = copy;
    copy->val = node->val;
    copy->numNeighbors = node->numNeighbors;
    copy->neighbors = malloc(node->numNeighbors * sizeof(struct Node*));
    for (int i = 0; i < node->numNeighbors; i++) {
        copy->neighbors[i] = copyNode(node->neighbors[i], copies);
    }
    return copy;
}

struct Node* cloneGraph(struct Node* s) {
    struct Node* copies[MAX_VALUE + 1] = {NULL};
    return s ? copyNode(s, copies) : NULL;
}
