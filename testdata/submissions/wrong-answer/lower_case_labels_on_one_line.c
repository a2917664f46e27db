int* twoSum(int* a, int n, int t, int* rs) { int* r = malloc(8); *rs = 2;
 for (int i=0;i<n;i++) for (int j=i+1;j<n;j++) if ((long)a[i]+a[j]==t) { r[0]=i; r[1]=j; return r; } *rs=0; return r; }
// expect: Wrong Answer
