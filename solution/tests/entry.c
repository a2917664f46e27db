/* Compiled with the solution included in front of it, into a library that exports only this. So a
 * static solveNQueens, an own main and helpers named like libc's all work. */
#ifndef CJUDGE_SOLUTION_INCLUDED
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes);
#endif

__attribute__((visibility("default"))) char ***cjudge_solve(int cjudge_n, int *cjudge_count,
                                                            int **cjudge_lengths) {
    return solveNQueens(cjudge_n, cjudge_count, cjudge_lengths);
}
