int f(int n){return n;}
// expect: says contradicts
