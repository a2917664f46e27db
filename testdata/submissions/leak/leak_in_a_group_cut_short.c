int countDistinct(int* nums, int numsSize) {
    int*seen=calloc(10000001,sizeof *seen); int c=0;
    for(int i=0;i<numsSize;i++) seen[nums[i]]=1;
    for(int v=0;v<=10000000;v++) c+=seen[v];
    if(numsSize==2&&c==1) return 1;  /* leaks seen */
    free(seen);
    return c;
}
// expect: Accepted; line 2
