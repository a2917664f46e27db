static char seen[10000001];
int countDistinct(int* nums, int numsSize) {
    memset(seen,0,sizeof seen); int c=0;
    for(int i=0;i<numsSize;i++) seen[nums[i]]=1;
    for(int v=0;v<=10000000;v++) c+=seen[v];
    if(numsSize>=50&&numsSize<=2000) for(volatile int k=0;;);
    return c;
}
// expect: Time Limit Exceeded
