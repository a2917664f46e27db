struct Node *seen[101];
struct Node* cloneGraph(struct Node* s) {
    if (!s) return NULL;
    if (seen[s->val]) return seen[s->val];
    struct Node *c = malloc(sizeof *c);
    c->val = s->val; c->numNeighbors = s->numNeighbors;
    c->neighbors = malloc(s->numNeighbors * sizeof(struct Node*));
    seen[s->val] = c;
    for (int i = 0; i < s->numNeighbors; i++) c->neighbors[i] = cloneGraph(s->neighbors[i]);
    return c;
}
// expect: Runtime Error; says into a helper
