static int ascending(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

int *intersect(int *nums1, int nums1Size, int *nums2, int nums2Size, int *returnSize) {
    qsort(nums1, nums1Size, sizeof *nums1, ascending);
    qsort(nums2, nums2Size, sizeof *nums2, ascending);
    int *both = malloc(nums1Size * sizeof *both), found = 0;
    for (int p = 0, q = 0; p < nums1Size && q < nums2Size;) {
        if (nums1[p] == nums2[q]) both[found++] = nums1[p++], q++;
        else if (nums1[p] < nums2[q]) p++;
        else q++;
    }
    *returnSize = found;
    return both;
}
// expect: Runtime Error; line 2; says return .a > b. - .a < b.;
