int lowestWall(char** plan, int planSize, int* planColSize) {
    int row;
    for (int i = 0; i < planSize; i++) {
        for (int j = 0; j < planColSize[i]; j++) {
            if (plan[i][j] == '#') row = i + 1;
        }
    }
    return row;
}
// expect: Accepted or Wrong Answer or Runtime Error; line 1 or 2 or 8
