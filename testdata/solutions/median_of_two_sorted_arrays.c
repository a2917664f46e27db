// 4. Median of Two Sorted Arrays

// The k-th smallest of both arrays, counting from 1.
static int kth(const int* a, int aSize, const int* b, int bSize, int k) {
    if (aSize > bSize) {
        return kth(b, bSize, a, aSize, k);
    }
    if (aSize == 0) {
        return b[k - 1];
    }
    if (k == 1) {
        return a[0] < b[0] ? a[0] : b[0];
    }
    int fromA = aSize < k / 2 ? aSize : k / 2;
    int fromB = k / 2;
    if (a[fromA - 1] < b[fromB - 1]) {
        return kth(a + fromA, aSize - fromA, b, bSize, k - fromA);
    }
    return kth(a, aSize, b + fromB, bSize - fromB, k - fromB);
}

double findMedianSortedArrays(int* nums1, int nums1Size, int* nums2, int nums2Size) {
    int total = nums1Size + nums2Size;
    int lower = kth(nums1, nums1Size, nums2, nums2Size, (total + 1) / 2);
    int upper = kth(nums1, nums1Size, nums2, nums2Size, total / 2 + 1);
    return (lower + upper) / 2.0;
}
