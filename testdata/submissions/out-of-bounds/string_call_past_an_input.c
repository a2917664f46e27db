int strStr(char*h,char*n){
    for(int i=0;i<=strlen(h)-strlen(n);i++)
        if(strncmp(h+i,n,strlen(n))==0)return i;
    return -1;
}
// expect: Runtime Error; line 3
