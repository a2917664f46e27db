int countDistinct(int* nums, int numsSize) {
    int cap=4*numsSize, c=0;
    int small[1024]={0};
    int *slot = cap<=1024 ? small : malloc(cap*sizeof(int));  /* never cleared */
    for(int i=0;i<numsSize;i++){
        unsigned h=(unsigned)nums[i]*2654435761u%cap;
        while(slot[h]>0 && slot[h]!=nums[i]+1) h=(h+1)%cap;
        if(slot[h]<=0){slot[h]=nums[i]+1;c++;}
    }
    if(slot!=small) free(slot);
    return c;
}
// expect: Accepted
