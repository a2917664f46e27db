/* The main() that checking N-Queens without a judge takes: all nine cases, printed and freed. */
#include <stdio.h>
#include <stdlib.h>

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes);

int main(void) {
    for (int n = 1; n <= 9; n++) {
        int count = 0, *lengths = NULL;
        char ***boards = solveNQueens(n, &count, &lengths);
        for (int i = 0; i < count; i++) {
            for (int row = 0; row < lengths[i]; row++) {
                puts(boards[i][row]);
                free(boards[i][row]);
            }
            free(boards[i]);
        }
        free(boards);
        free(lengths);
    }
    return 0;
}
