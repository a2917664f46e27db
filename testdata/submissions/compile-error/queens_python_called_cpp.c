class Solution:
    def solveNQueens(self, n):
        return [["Q"]] if n == 1 else []
// expect: Compile Error; says This is Python
