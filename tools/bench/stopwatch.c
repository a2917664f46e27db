/* stopwatch N: the best time of solveNQueens(N) in milliseconds, frees included. It goes to
 * standard error, because the solution may print. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../../solution/tests/entry.h"

enum { LEAST_ROUNDS = 3, BUDGET_MS = 150 };

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    int n = (int)strtol(argv[1], NULL, 10);
    /* Whether glibc gives pages back between rounds is luck, and costs more than the search. */
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    double first = now_ms(), best = 0;
    for (int round = 0; round < LEAST_ROUNDS || now_ms() - first < BUDGET_MS; round++) {
        double start = now_ms();
        Boards result = solve(n);
        boards_free(&result);
        double took = now_ms() - start;
        if (round == 0 || took < best) best = took;
    }
    fprintf(stderr, "\n%f\n", best);
    return 0;
}
