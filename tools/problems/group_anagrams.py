"""Sort the words into groups whose members have the same letters, each as often. No order
counts. There are 1 to 10^4 words of 0 to 100 small letters.
"""

from __future__ import annotations

from random import Random
from string import ascii_lowercase
from typing import Any, Iterator

NUMBER = 49
TITLE = "Group Anagrams"
PROTOTYPE = (
    "char*** groupAnagrams(char** strs, int strsSize, "
    "int* returnSize, int** returnColumnSizes)"
)
ORDER = "any-order-deep"


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[str, list[str]] = {}
        for word in strs:
            groups.setdefault("".join(sorted(word)), []).append(word)
        return list(groups.values())


def words(random: Random, count: int, length: int, letters: str) -> list[str]:
    return ["".join(random.choices(letters, k=length)) for _ in range(count)]


def cases(random: Random) -> Iterator[list[Any]]:
    yield [["stop", "ring", "pots", "grin", "tops", "oak"]]
    yield [[""]]
    yield [["z"]]
    yield [["", "b", ""]]
    yield [["no", "no", "on"]]
    yield [["xxy", "xyy", "xy", "yxx"]]
    yield [["ad", "bc", "cb", "af", "bbc"]]
    yield [["a" + "b" * 11 + "c", "a" * 11 + "bc", "b" * 11 + "ca"]]
    yield [["z" * 100, "z" * 99 + "y", "y" + "z" * 99, *words(random, 4, 100, ascii_lowercase)]]
    yield [words(random, 1500, 4, ascii_lowercase)]
    yield [words(random, 10_000, 1, ascii_lowercase[:8])]
