int brute(int n){return n*2;}

float twice(int n){return n*3;} /* the real entry, wrong */
// expect: says say so with --function brute
