// 1466. Reorder Routes to Make All Paths Lead to the City Zero

int minReorder(int n, int** connections, int connectionsSize, int* connectionsColSize) {
    // Leaves are cut off one by one. The XOR of a city's roads is its last road, once it is a leaf.
    int* degree = calloc(n, sizeof(int));
    int* roads = calloc(n, sizeof(int));
    for (int road = 0; road < connectionsSize; road++) {
        for (int end = 0; end < 2; end++) {
            degree[connections[road][end]]++;
            roads[connections[road][end]] ^= road;
        }
    }
    int turned = 0;
    for (int city = 1; city < n; city++) {
        int leaf = city;
        while (leaf != 0 && degree[leaf] == 1) {
            int* ends = connections[roads[leaf]];
            int parent = ends[0] == leaf ? ends[1] : ends[0];
            turned += ends[1] == leaf;
            roads[parent] ^= roads[leaf];
            degree[parent]--;
            degree[leaf]--;
            leaf = parent;
        }
    }
    free(roads);
    free(degree);
    return turned;
}
