"""Keep a collection of numbers that starts as nums. add puts val into it, and returns the
number that is then k-th from the top. Equal numbers count separately.
"""

from heapq import heappop, heappush

from reference.kit import Input, Inputs, Random, calls, ints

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


def stream(k: int, nums: list[int], added: list[int]) -> Input:
    return calls([("KthLargest", k, nums), *(("add", value) for value in added)])


def cases(random: Random) -> Inputs:
    for size in ints(random, 200, 0, 12):
        limit = random.choice([3, 30, 10_000])
        values = ints(random, size + random.randint(1, 12), -limit, limit)
        yield stream(random.randint(1, size + 1), values[:size], values[size:])
    values = ints(random, 20_000, -10_000, 10_000)
    yield stream(5000, values[:10_000], values[10_000:])
    yield stream(10_001, values[:10_000], values[10_000:])
