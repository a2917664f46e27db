bool seen[10];
bool hasDup(int*a,int aSize){for(int i=0;i<aSize;i++){if(seen[a[i]])return true;seen[a[i]]=true;}return false;}
// expect: Wrong Answer; line 1
