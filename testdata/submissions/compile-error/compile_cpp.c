class Solution {
public:
    vector<vector<string>> solveNQueens(int n) { return {}; }
};
// expect: Compile Error; line 1
