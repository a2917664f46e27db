// 547. Number of Provinces

static void visit(int** isConnected, int count, bool* seen, int city) {
    seen[city] = true;
    for (int other = 0; other < count; other++) {
        if (isConnected[city][other] && !seen[other]) {
            visit(isConnected, count, seen, other);
        }
    }
}

int findCircleNum(int** isConnected, int isConnectedSize, int* isConnectedColSize) {
    bool seen[200] = {false};
    int provinces = 0;
    for (int city = 0; city < isConnectedSize; city++) {
        if (!seen[city]) {
            visit(isConnected, isConnectedSize, seen, city);
            provinces++;
        }
    }
    return provinces;
}
