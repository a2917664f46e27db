"""Build a store that remembers every value that a key has had. set gives key a value from
timestamp on. get returns the value that key had at timestamp: the one from its latest set
at or before that time, or "" if there is none.
"""

from bisect import bisect_right

from reference.kit import Any, Input, Inputs, Random, calls, ints, text

NUMBER = 981
TITLE = "Time Based Key-Value Store"
PROTOTYPE = """
TimeMap* timeMapCreate()
void timeMapSet(TimeMap* obj, char* key, char* value, int timestamp)
char* timeMapGet(TimeMap* obj, char* key, int timestamp)
void timeMapFree(TimeMap* obj)
"""
EXAMPLES = """
Input: ["TimeMap","set","set","get","get"], \
[[],["sky","red",3],["sky","blue",8],["sky",7],["sky",8]]
Output: [null,null,null,"red","blue"]
Input: ["TimeMap","set","get","get"], [[],["a","x1",5],["a",4],["b",9]]
Output: [null,null,"",""]
"""
CONSTRAINTS = """
1 <= key.length, value.length <= 100
key and value consist of lowercase English letters and digits.
1 <= timestamp <= 10^7
Each set has a later timestamp than the one before it.
At most 2 * 10^5 calls will be made.
"""
MOST_CALLS = 70_000  # more would take the reference too long


class TimeMap:
    def __init__(self) -> None:
        self.history: dict[str, tuple[list[int], list[str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        times, values = self.history.setdefault(key, ([], []))
        times.append(timestamp)
        values.append(value)

    def get(self, key: str, timestamp: int) -> str:
        times, values = self.history.get(key, ([], []))
        earlier = bisect_right(times, timestamp)
        return values[earlier - 1] if earlier else ""


def draw(random: Random, size: int) -> Input:
    keys = ["a", "ab", "ba", "z9", "0", *(text(random, 6, "abz019") for _ in range(size // 40))]
    steps: list[tuple[Any, ...]] = [("TimeMap",)]
    now = 0
    for key in random.choices(random.sample(keys, random.randint(1, len(keys))), k=size):
        if random.random() < 0.5:
            now += random.randint(1, 3)
            steps.append(("set", key, text(random, random.randint(1, 4), "abz019"), now))
        else:
            steps.append(("get", key, random.randint(1, now + 2)))
    return calls(steps)


def cases(random: Random) -> Inputs:
    key = "k" * 100
    gets = [("get", key, 10**7), ("get", key, 10**7 - 1), ("get", key[1:] + "j", 10**7)]
    yield calls([("TimeMap",), ("set", key, "v" * 100, 10**7), *gets])
    times = range(1, MOST_CALLS, 2)
    sets = [("set", "k", str(time), time) for time in times]
    recent = ints(random, len(times), MOST_CALLS - 2000, MOST_CALLS)
    yield calls([("TimeMap",), *sets, *(("get", "k", time) for time in recent)])
