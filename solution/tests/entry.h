/* Calls whichever solveNQueens was built into entry.c. */
#ifndef CJUDGE_SOLUTION_ENTRY_H
#define CJUDGE_SOLUTION_ENTRY_H

#include <stdlib.h>

typedef struct {
    char ***boards;
    int count;
    int *lengths;
} Boards;

char ***cjudge_solve(int n, int *count, int **lengths);

/* The count starts negative, so that a solution that never sets it is found out. */
static inline Boards solve(int n) {
    Boards result = {.count = -1000000};
    result.boards = cjudge_solve(n, &result.count, &result.lengths);
    return result;
}

static inline void boards_free(Boards *result) {
    for (int i = 0; i < result->count; i++) {
        for (int row = 0; row < result->lengths[i]; row++) free(result->boards[i][row]);
        free(result->boards[i]);
    }
    free(result->boards);
    free(result->lengths);
    *result = (Boards){0};
}

#endif
