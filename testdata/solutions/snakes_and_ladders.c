// 909. Snakes and Ladders

static int landing(int** board, int n, int square) {
    int row = (square - 1) / n, column = (square - 1) % n;
    int jump = board[n - 1 - row][row % 2 ? n - 1 - column : column];
    return jump == -1 ? square : jump;
}

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int last = boardSize * boardSize;
    int moves[401], queue[400] = {1}, tail = 1;
    memset(moves, -1, sizeof moves);
    moves[1] = 0;
    for (int head = 0; head < tail; head++) {
        int square = queue[head];
        for (int next = square + 1; next <= square + 6 && next <= last; next++) {
            int end = landing(board, boardSize, next);
            if (moves[end] == -1) {
                moves[end] = moves[square] + 1;
                queue[tail++] = end;
            }
        }
    }
    return moves[last];
}
