"""Pieces of inputs, as plain values. The generator and the built-in problems share them."""

from __future__ import annotations

from random import Random
from typing import Any, Iterable, Sequence

from reference.interface import Input
from reference.nodes import Node, TreeNode, nary_tree_values, tree_values

Tree = list[Any]  # in level order, with None for a missing child
TREE_SHAPES = ("random", "complete", "left", "right", "zigzag", "comb")


def ints(random: Random, count: int, low: int, high: int) -> list[int]:
    if high - low < 2**48:  # `choices` is quick, but has only a double's precision
        return random.choices(range(low, high + 1), k=count)
    return [random.randint(low, high) for _ in range(count)]


def distinct(random: Random, count: int, low: int, high: int) -> list[int]:
    return random.sample(range(low, high + 1), count)


def text(random: Random, length: int, alphabet: Sequence[str]) -> str:
    return "".join(random.choices(alphabet, k=length))


def grid(random: Random, rows: int, columns: int, choices: Sequence[Any]) -> list[list[Any]]:
    return [random.choices(choices, k=columns) for _ in range(rows)]


def shuffled(random: Random, items: Iterable[Any]) -> list[Any]:
    copy = list(items)
    random.shuffle(copy)
    return copy


def rotated(items: Iterable[int], steps: int) -> list[int]:
    """The items in rising order, from the one at index `steps` on and then from the start."""
    rising = sorted(items)
    return rising[steps:] + rising[:steps]


def left_size(random: Random, size: int, shape: str) -> int:
    if shape == "complete":
        half = 1 << size.bit_length() - 1 >> 1
        return max(min(2 * half - 1, size - half), 0)
    if shape == "random":
        return random.randrange(size)
    if shape == "comb":  # a bare branch with a leaf at each node
        return max(size - 2, 0)
    goes_left = shape == "left" or (shape == "zigzag" and size % 2 == 0)
    return size - 1 if goes_left else 0


def tree(random: Random, in_order: Sequence[int], shape: str = "random") -> Tree:
    """A binary tree with these values from left to right: a search tree if they are sorted."""
    above_root = TreeNode()
    pending = [(above_root, "left", 0, len(in_order))]
    for parent, side, start, end in pending:
        if start < end:
            middle = start + left_size(random, end - start, shape)
            node = TreeNode(in_order[middle])
            setattr(parent, side, node)
            pending += [(node, "left", start, middle), (node, "right", middle + 1, end)]
    return tree_values(above_root.left)


def nary_tree(random: Random, values: Sequence[int], shape: str = "random") -> Tree:
    """A tree whose nodes have any number of children. The flattest is a star."""
    nodes = [Node(value) for value in values]
    reach = {"random": 0, "zigzag": 3, "comb": 2}.get(shape, 1)
    for parent, child in tree_edges(random, range(len(nodes)), reach):
        nodes[0 if shape == "complete" else parent].children.append(nodes[child])
    return nary_tree_values(nodes[0] if nodes else None)


def tree_edges(random: Random, labels: Sequence[int], reach: int = 0) -> list[list[int]]:
    """[parent, child] for a tree rooted at the first label. A `reach` of 1 makes it a chain."""
    return [
        [labels[random.randrange(max(child - reach, 0) if reach else 0, child)], labels[child]]
        for child in range(1, len(labels))
    ]


def edges(random: Random, labels: Sequence[int], count: int) -> list[list[int]]:
    """Up to `count` different pairs, each from an earlier label to a later one: so no cycle."""
    size = len(labels)
    if 4 * count >= size * (size - 1):
        pairs = [(a, b) for b in range(size) for a in range(b)]
        chosen = random.sample(pairs, min(count, len(pairs)))
    else:
        found: dict[tuple[int, int], None] = {}
        while len(found) < count:
            a, b = random.randrange(size), random.randrange(size)
            if a != b:
                found[min(a, b), max(a, b)] = None
        chosen = list(found)
    return [[labels[a], labels[b]] for a, b in chosen]


def calls(steps: Iterable[Sequence[Any]]) -> Input:
    """The input of a class from steps such as ("LRUCache", 2), ("put", 1, 5), ("get", 1)."""
    listed = list(steps)
    return [[step[0] for step in listed], [list(step[1:]) for step in listed]]
