// 88. Merge Sorted Array

void merge(int* nums1, int nums1Size, int m, int* nums2, int nums2Size, int n) {
    for (int place = m + n - 1; n > 0; place--) {
        if (m > 0 && nums1[m - 1] > nums2[n - 1]) {
            nums1[place] = nums1[--m];
        } else {
            nums1[place] = nums2[--n];
        }
    }
}
