"""Build a cache that holds up to capacity keys. get returns the value of a key, or -1 if the
cache does not hold it. put stores a value under a key, replacing any earlier one. Both
count as a use of a key that is held. When a new key does not fit, the key that has gone
unused for longest is dropped. Aim for constant time in each call.
"""

from collections import OrderedDict

from reference.kit import Input, Random, calls, ints

NUMBER = 146
TITLE = "LRU Cache"
PROTOTYPE = """
LRUCache* lRUCacheCreate(int capacity)
int lRUCacheGet(LRUCache* obj, int key)
void lRUCachePut(LRUCache* obj, int key, int value)
void lRUCacheFree(LRUCache* obj)
"""
EXAMPLES = """
Input: ["LRUCache","put","put","get","put","get","get"], \
[[2],[4,40],[7,70],[4],[9,90],[7],[4]]
Output: [null,null,null,40,null,-1,40]
Input: ["LRUCache","put","put","get"], [[1],[0,5],[0,6],[0]]
Output: [null,null,null,6]
"""
CONSTRAINTS = """
1 <= capacity <= 3000
0 <= key <= 10^4
0 <= value <= 10^5
At most 2 * 10^5 calls will be made.
"""


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.values: OrderedDict[int, int] = OrderedDict()  # the latest use comes last

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.values.move_to_end(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        self.values[key] = value
        self.values.move_to_end(key)
        if len(self.values) > self.capacity:
            self.values.popitem(last=False)


def draw(random: Random, size: int) -> Input:
    """A few more keys than fit, which may share slots in a hash table."""
    capacity = random.randint(1, size // 8 + 2)
    keys = range(0, 10_001, random.choice([1, 1, 1000, 1024]))[:capacity + capacity // 2 + 2]
    pairs = zip(random.choices(keys, k=size), ints(random, size, 0, 10**5))
    steps = [random.choice([("put", key, value), ("get", key)]) for key, value in pairs]
    return calls([("LRUCache", capacity), *steps])
