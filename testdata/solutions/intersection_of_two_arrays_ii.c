// 350. Intersection of Two Arrays II

int* intersect(int* nums1, int nums1Size, int* nums2, int nums2Size, int* returnSize) {
    int supply[1001] = {0};
    for (int i = 0; i < nums1Size; i++) {
        supply[nums1[i]]++;
    }
    int* shared = malloc(nums2Size * sizeof(int));
    *returnSize = 0;
    for (int i = 0; i < nums2Size; i++) {
        if (supply[nums2[i]]-- > 0) {
            shared[(*returnSize)++] = nums2[i];
        }
    }
    return shared;
}
