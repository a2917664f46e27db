"""Keep a collection of numbers that starts as nums. add puts val into it, and returns the
number that is then k-th from the top. Equal numbers count separately.
"""

from heapq import heappop, heappush

NUMBER = 703
TITLE = "Kth Largest Element in a Stream"
PROTOTYPE = """
KthLargest* kthLargestCreate(int k, int* nums, int numsSize)
int kthLargestAdd(KthLargest* obj, int val)
void kthLargestFree(KthLargest* obj)
"""
EXAMPLES = """
Input: ["KthLargest","add","add","add"], [[2,[6,1,9]],[4],[9],[12]]
Output: [null,6,9,9]
Input: ["KthLargest","add","add"], [[1,[]],[-7],[-8]]
Output: [null,-7,-7]
"""
CONSTRAINTS = """
0 <= nums.length <= 10^4
1 <= k <= nums.length + 1
-10^4 <= nums[i] <= 10^4
-10^4 <= val <= 10^4
At most 10^4 calls will be made.
"""


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.top = sorted(nums)[-k:]  # a sorted list is a heap

    def add(self, val: int) -> int:
        heappush(self.top, val)
        if len(self.top) > self.k:
            heappop(self.top)
        return self.top[0]
