bool f(char*s){return true;}
// expect: Wrong Answer
