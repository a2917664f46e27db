"""Pages in our own words, each with a predicate that checks its rules without the reader."""

from __future__ import annotations

import json
import re
from typing import Any, Callable, NamedTuple

from reference.constraints import Rules, page, read_rules
from reference.interface import Input, Interface, Method, Parameter, Shape


def method(name: str, parameters: str, answer: str = "int") -> Method:
    """From parameters such as "nums:int1 k:int", where the digit is the depth."""
    found = re.findall(r"(\w+):([a-z-]+)(\d?)", parameters)
    listed = [Parameter(each, Shape(element, int(depth or 0))) for each, element, depth in found]
    return Method(name, listed, Shape(answer))


class Page(NamedTuple):
    parameters: str | Interface
    description: str
    constraints: str  # with "; " between the lines
    examples: str  # JSON, without the outer brackets
    allows: Callable[..., Any] = lambda *values: False

    def interface(self) -> Interface:
        if isinstance(self.parameters, str):
            return Interface([method("solve", self.parameters)])
        return self.parameters

    def inputs(self) -> list[Input]:
        return list(json.loads(f"[{self.examples}]"))

    def rules(self, ruling: str = "") -> Rules:
        cut = page.Page(
            self.description.split("\n"), page.pieces(self.constraints, "; "),
            page.pieces(ruling, "; "),
        )
        return read_rules(cut, self.interface(), self.inputs())


def inside(low: int, high: int, *items: int) -> bool:
    return all(type(item) is int and low <= item <= high for item in items)


def differ(items: list[Any]) -> bool:
    return len(set(map(repr, items))) == len(items)


def reaches_all(nodes: range, edges: list[list[int]]) -> bool:
    reached = {nodes[0]}
    for _ in nodes:
        reached |= {end for edge in edges if reached & set(edge[:2]) for end in edge[:2]}
    return reached == set(nodes)


def is_search_tree(tree: list[Any]) -> bool:
    ranges = [(-10**9, 10**9)]
    for at, value in enumerate(tree):
        low, high = ranges[at]
        if value is not None:
            if not low < value < high:
                return False
            ranges += [(low, value), (value, high)]
    return True


def is_nested(text: str) -> bool:
    while "()" in text:
        text = text.replace("()", "")
    return not text


def are_shelf_calls(names: list[str], arguments: list[list[int]]) -> bool:
    (size,), later = arguments[0], list(zip(names[1:], arguments[1:], strict=True))
    return names[0] == "Shelf" and inside(1, 50, size) and len(later) <= 300 and all(
        len(given) == {"put": 2, "look": 1}[name]
        and inside(0, size - 1, given[0]) and inside(-9, 9, *given[1:])
        for name, given in later
    )


SHELF = Interface(
    [method("Shelf", "size:int"), method("put", "slot:int item:int"), method("look", "slot:int")],
    is_class=True,
)
PAGES = {
    "window": Page(
        "nums:int1 k:int", "Add up k neighbours.",
        "1 <= k <= nums.length <= 103; -231 <= nums[i] <= 231 - 1", "[[4,1,4],2]",
        lambda nums, k: 1 <= k <= len(nums) <= 1000 and inside(-2**31, 2**31 - 1, *nums),
    ),
    "grid": Page(
        "land:char2", "Count the ponds.",
        "m == land.length; n == land[i].length; 1 <= m, n <= 300; 2 <= m * n <= 400; "
        "land[i][j] is '.' or '~'.", '[[[".","~"]]]',
        lambda land: len(set(map(len, land))) == 1 and 2 <= len(land) * len(land[0]) <= 400
        and max(len(land), len(land[0])) <= 300 and set(sum(land, [])) <= set(".~"),
    ),
    "queries": Page(
        "s:string asks:int2", "Each asks[i] = [li, ri] picks a part of s.",
        "2 <= s.length <= 500; s.length is even.; 1 <= asks.length <= 200; "
        "0 <= li < ri < s.length; s consists of digits from '1' to '7'.",
        '["1277",[[0,2],[1,3]]]',
        lambda s, asks: re.fullmatch("([1-7]{2}){1,250}", s) and 1 <= len(asks) <= 200
        and all(0 <= left < right < len(s) for left, right in asks),
    ),
    "parallel": Page(
        "opens:int1 closes:int1", "Shop i is open from opens[i] to closes[i].",
        "1 <= opens.length == closes.length <= 400; 0 <= opens[i] < closes[i] <= 24",
        "[[8,3],[9,20]]",
        lambda opens, closes: 1 <= len(opens) <= 400
        and all(0 <= a < b <= 24 for a, b in zip(opens, closes, strict=True)),
    ),
    "sorted in prose": Page(
        "marks:int1", "The marks are listed from lowest to highest, and no two are equal.",
        "1 <= marks.length <= 600; -500 <= marks[i] <= 500", "[[1,5,9]],[[-3,0]]",
        lambda marks: marks and marks == sorted(set(marks)) and inside(-500, 500, *marks)
        and len(marks) <= 600,
    ),
    "permutation": Page(
        "seats:int1", "Follow the seats.",
        "n == seats.length; 1 <= n <= 700; seats is a permutation of 1 to n.", "[[2,3,1]]",
        lambda seats: 1 <= len(seats) <= 700 and sorted(seats) == list(range(1, len(seats) + 1)),
    ),
    "majority": Page(
        "votes:int1", "One name got over half of the votes. Return it.",
        "1 <= votes.length <= 300; 1 <= votes[i] <= 10^9", "[[3,8,3]]",
        lambda votes: inside(1, 10**9, *votes) and len(votes) <= 300
        and any(2 * votes.count(each) > len(votes) for each in votes),
    ),
    "words": Page(
        "words:string1", "Join the words.",
        "1 <= words.length <= 80; 1 <= words[i].length <= 80; sum(words[i].length) <= 300; "
        "words[i] consists of uppercase letters.; All strings in words are unique.",
        '[["AB","C"]]',
        lambda words: 1 <= len(words) <= 80 and differ(words) and len("".join(words)) <= 300
        and all(re.fullmatch("[A-Z]{1,80}", word) for word in words),
    ),
    "sentence": Page(
        "line:string", "Count the words.",
        "1 <= line.length <= 200; line contains only lowercase letters and spaces.; "
        "Words in line are separated by one space.", '["to be"]',
        lambda line: len(line) <= 200 and re.fullmatch("[a-z]+( [a-z]+)*", line),
    ),
    "anagram": Page(
        "s:string t:string", "Turn s into t.",
        "1 <= s.length <= 200; s consists of lowercase letters.; t is an anagram of s.",
        '["tea","eat"]',
        lambda s, t: re.fullmatch("[a-z]{1,200}", s) and type(t) is str and sorted(s) == sorted(t),
    ),
    "brackets": Page(
        "s:string", "Measure the nesting.",
        "2 <= s.length <= 200; s consists of '(' and ')'.; s is a valid bracket string.",
        '["(())"]', lambda s: 2 <= len(s) <= 200 and is_nested(s),
    ),
    "search tree": Page(
        "root:tree key:int", "Find the depth of key in a binary search tree.",
        "The tree has between 1 and 300 nodes.; 0 <= Node.val <= 999; key is in the tree.",
        "[[5,2,8,null,3],3]",
        lambda root, key: is_search_tree(root) and key in root
        and inside(0, 999, *(each for each in root if each is not None))
        and 1 <= len(root) - root.count(None) <= 300,
    ),
    "list": Page(
        "head:list k:int", "Drop the kth node.",
        "The number of nodes in the list is n.; 1 <= k <= n <= 400; 0 <= Node.val <= 9",
        "[[1,1,2],2]", lambda head, k: 1 <= k <= len(head) <= 400 and inside(0, 9, *head),
    ),
    "tree of edges": Page(
        "n:int pipes:int2", "pipes[i] = [ai, bi, wi] joins two wells.",
        "2 <= n <= 60; pipes.length == n - 1; 1 <= ai, bi <= n; 1 <= wi <= 5; "
        "pipes forms a valid tree.", "[4,[[2,1,5],[2,3,1],[1,4,2]]]",
        lambda n, pipes: 2 <= n <= 60 and len(pipes) == n - 1
        and reaches_all(range(1, n + 1), pipes) and all(inside(1, 5, w) for _, _, w in pipes),
    ),
    "graph": Page(
        "n:int edges:int2 start:int", "edges[i] = [ui, vi] is a lane.",
        "1 <= n <= 90; 0 <= edges.length <= 300; 0 <= ui, vi, start < n; ui != vi; "
        "The graph has no repeated edges.", "[3,[[0,1],[2,1]],2]",
        lambda n, edges, start: n <= 90 and len(edges) <= 300
        and inside(0, n - 1, start, *sum(edges, [])) and all(u != v for u, v in edges)
        and differ([sorted(edge) for edge in edges]),
    ),
    "scalars": Page(
        "low:long high:long", "Count the primes.", "1 <= low <= high <= 1015", "[2,9]",
        lambda low, high: 1 <= low <= high <= 10**15,
    ),
    "chinese": Page(
        "nums:int1 s:string", "给你一个按升序排好的数组 nums 。",
        "1 <= nums.length, s.length <= 102; 0 <= nums[i] <= 109; s 仅由小写英文字母组成",
        '[[1,1,7],"ab"]',
        lambda nums, s: 1 <= len(nums) <= 100 and nums == sorted(nums)
        and inside(0, 10**9, *nums) and re.fullmatch("[a-z]{1,100}", s),
    ),
    "class": Page(
        SHELF, "Build a shelf.",
        "1 <= size <= 50; 0 <= slot < size; -9 <= item <= 9; At most 300 calls are made.",
        '[["Shelf","put","look"],[[2],[1,5],[1]]]', are_shelf_calls,
    ),
}
