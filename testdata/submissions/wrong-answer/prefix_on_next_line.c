int removeDuplicates(int*nums,int numsSize){
    int k=1;
    for(int i=1;i<numsSize;i++)k+=nums[i]!=nums[i-1]; /* counts, never moves */
    return k;
}
// expect: Wrong Answer
