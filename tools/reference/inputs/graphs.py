"""The two ends of each edge, for an array of edges with facts of its own."""

from __future__ import annotations

from random import Random

from reference import builders
from reference.constraints import Rules
from reference.constraints.ranges import Range
from reference.constraints.terms import EVERY, Place, value_at
from reference.inputs.styles import Style


def spanning_tree(random: Random, style: Style, labels: list[int]) -> list[list[int]]:
    if style.shape == "complete":  # as flat as a tree can be: a star
        return [[labels[0], label] for label in labels[1:]]
    if style.shape in ("left", "right"):
        return [[a, b] for a, b in zip(labels, labels[1:])]
    return builders.tree_edges(random, labels, 2 if style.shape == "zigzag" else 0)


def edges(
    rules: Rules, random: Random, style: Style, place: Place, count: int, nodes: Range
) -> list[list[int]]:
    first, second = (value_at((*place, EVERY, side)) for side in (0, 1))
    order = [each.relation for each in rules.bounds if each.slot == first and each.limit == second]
    is_ordered = any("<" in relation or ">" in relation for relation in order)
    is_connected = rules.fact("connected", place)
    last = nodes[1] if is_connected else min(nodes[1], nodes[0] + 4 * count + 10)
    labels = list(range(nodes[0], last + 1))
    if not is_ordered and style.shape != "left":
        labels = builders.shuffled(random, labels)

    found = spanning_tree(random, style, labels) if is_connected or style.shape == "left" else []
    if len(found) < count:
        pairs = dict.fromkeys((a, b) for a, b in found + builders.edges(random, labels, count))
        found = [[a, b] for a, b in pairs]
    found = found[:count]

    if any(">" in relation for relation in order):
        return [edge[::-1] for edge in found]
    if not (is_ordered or rules.fact("acyclic", place)) and style.shape != "left":
        found = [edge[::-1] if random.random() < 0.5 else edge for edge in found]
    return found if style.is_maximal else builders.shuffled(random, found)


def parents(random: Random, style: Style, count: int) -> list[int]:
    """Each node comes after its parent, as some pages promise without saying so."""
    return [-1, *(parent for parent, _ in spanning_tree(random, style, list(range(count))))]
