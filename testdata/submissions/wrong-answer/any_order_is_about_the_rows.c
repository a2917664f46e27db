int** findDifference(int* a,int aSize,int* b,int bSize,int* returnSize,int** returnColumnSizes){
    int** r=malloc(2*sizeof*r); int* c=*returnColumnSizes=calloc(2,sizeof(int)); *returnSize=2;
    char in[2][2001]={0};
    for(int i=0;i<aSize;i++)in[0][a[i]+1000]=1;
    for(int i=0;i<bSize;i++)in[1][b[i]+1000]=1;
    for(int k=0;k<2;k++){ r[k]=malloc(2001*sizeof(int)); for(int v=0;v<=2000;v++)if(in[!k][v]&&!in[k][v])r[k][c[k]++]=v-1000; }
    return r;
}
// expect: Wrong Answer
