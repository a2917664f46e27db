static int cmp(const void*a,const void*b){return *(int*)a-*(int*)b;}
int countDistinct(int* nums, int numsSize) {
    qsort(nums,numsSize,sizeof(int),cmp); unsigned char c=1;
    for(int i=1;i<numsSize;i++) c+=nums[i]!=nums[i-1];
    return c;
}
// expect: Wrong Answer
