/**
 * Supplied by the judge:
 * struct Node {
 *     int val;
 *     int numNeighbors;
 *     struct Node** neighbors;
 * };
 */

struct Node *cloneGraph(struct Node *s) {
    if (s == NULL) return NULL;
    struct Node* copy = (struct Node*)malloc(sizeof(struct Node));
    copy->val = s->val;
    copy->numNeighbors = s->numNeighbors;
    copy->neighbors = (struct Node**)malloc(s->numNeighbors * sizeof(struct Node*));
    for (int i = 0; i < s->numNeighbors; i++) {
        copy->neighbors[i] = cloneGraph(s->neighbors[i]);
    }
    return copy;
}
// expect: Runtime Error; line 10 or 12 or 15 or 17
