// 684. Redundant Connection

static int findRoot(int* parent, int node) {
    while (parent[node] != node) {
        parent[node] = parent[parent[node]];
        node = parent[node];
    }
    return node;
}

int* findRedundantConnection(int** edges, int edgesSize, int* edgesColSize, int* returnSize) {
    int parent[edgesSize + 1];
    for (int node = 1; node <= edgesSize; node++) {
        parent[node] = node;
    }
    int* result = malloc(2 * sizeof(int));
    for (int i = 0; i < edgesSize; i++) {
        int a = findRoot(parent, edges[i][0]);
        int b = findRoot(parent, edges[i][1]);
        if (a == b) {
            result[0] = edges[i][0];
            result[1] = edges[i][1];
        }
        parent[a] = b;
    }
    *returnSize = 2;
    return result;
}
