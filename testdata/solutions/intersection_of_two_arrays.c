// 349. Intersection of Two Arrays

enum { LARGEST = 1000 };

int* intersection(int* nums1, int nums1Size, int* nums2, int nums2Size, int* returnSize) {
    bool isWanted[LARGEST + 1] = {false};
    for (int i = 0; i < nums1Size; i++) {
        isWanted[nums1[i]] = true;
    }
    int* shared = malloc(nums2Size * sizeof(int));
    *returnSize = 0;
    for (int i = 0; i < nums2Size; i++) {
        if (isWanted[nums2[i]]) {
            isWanted[nums2[i]] = false;
            shared[(*returnSize)++] = nums2[i];
        }
    }
    return shared;
}
