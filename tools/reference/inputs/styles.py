"""The character of one input, and columns of values that have it."""

from __future__ import annotations

import math
from random import Random
from typing import Any, NamedTuple, Sequence

from reference import builders
from reference.constraints.ranges import Range, nearest


class Style(NamedTuple):
    size: int  # what lengths aim at
    # "near" 0, at the "top" or the "bottom" of the range, at its "edges", "any" value at all,
    # only its two "ends", or "apart": one column at the bottom, the next at the top
    values: str = "near"
    spread: int = 3  # how many different values, for all but "edges" and "any"
    order: str = "random"  # or "rising", "falling", "mirrored", "alternating", "last differs"
    # or "blocks" of equal values
    shape: str = "random"  # of builders.TREE_SHAPES
    is_maximal: bool = False
    scalars: str = "any"  # in a maximal input: "top", "middle", "bottom", "apart" or "any"
    # Where sizes compete, as in m * n: "even", or the "first" or "last" wins. A "thin first" or
    # "thin last" leaves the others as small as it can.
    sizing: str = "even"
    pool: tuple[int, ...] = ()  # numbers that matter, for wherever the rules allow them
    pool_share: float = 0.0


def window(style: Style, within: Range, turn: int, least_room: int = 1) -> Range:
    """The part of the range that the `turn`th column of an input draws from."""
    low, high = within
    room = max(style.spread, least_room) - 1
    values = style.values
    if values == "apart":
        values = "top" if turn % 2 else "bottom"
    if values == "top":
        return max(low, high - room), high
    if values == "bottom":
        return low, min(high, low + room)
    if values == "near":
        start = max(low, min(-(room // 2), high - room))
        return start, min(high, start + room)
    return low, high


def edges_of(within: Range) -> list[int]:
    low, high = within
    return [low, low, high, high, *(nearest(each, within) for each in (low + 1, high - 1, 0, -1))]


def numbers(random: Random, style: Style, count: int, within: Range, turn: int) -> list[int]:
    low, high = window(style, within, turn)
    if low == high:
        return [low] * count
    if style.values == "edges":
        return random.choices(edges_of(within), k=count)
    if style.values == "ends":
        return random.choices(within, k=count)
    if style.is_maximal and style.order in ("rising", "falling"):
        return evenly_spaced(count, low, high)
    return builders.ints(random, count, low, high)


def with_pool(random: Random, style: Style, items: list[int], within: Range) -> list[int]:
    allowed = [each for each in style.pool if within[0] <= each <= within[1]]
    if not allowed:
        return items
    return [random.choice(allowed) if random.random() < style.pool_share else old for old in items]


def evenly_spaced(count: int, low: int, high: int) -> list[int]:
    room = high - low + 1
    if room < count:
        return [low + index * room // count for index in range(count)]
    step = room // count
    return list(range(low, low + step * count, step))


def distinct_numbers(
    random: Random, style: Style, count: int, within: Range, turn: int
) -> list[int]:
    low, high = window(style, within, turn, count + (0 if style.is_maximal else count // 2))
    if high - low + 1 < count:
        raise ValueError("too few values")
    if style.is_maximal and style.order != "random":
        return evenly_spaced(count, low, high)
    found = builders.distinct(random, count, low, min(high, low + 2**62))
    if style.values == "edges":
        found = builders.shuffled(random, list(dict.fromkeys([low, high, *found]))[:count])
    return found


def palette(random: Random, style: Style, choices: Sequence[Any]) -> Sequence[Any]:
    """The choices that one input draws from."""
    if style.values == "edges" and all(isinstance(c, str) and len(c) == 1 for c in choices):
        codes = set(map(ord, choices))
        return [each for each in choices if not {ord(each) - 1, ord(each) + 1} <= codes]
    if style.values == "ends":
        return [choices[0], choices[-1]]
    if style.values in ("any", "edges") or style.spread >= len(choices):
        return choices
    if style.values == "near":
        return random.sample(choices, style.spread)
    return choices[-style.spread:] if style.values == "top" else choices[: style.spread]


def in_order(style: Style, items: list[Any], other: Any) -> list[Any]:
    """`other` is an allowed value for an item that is to differ from the rest."""
    if style.order in ("rising", "falling"):
        return sorted(items, reverse=style.order == "falling")
    if style.order == "mirrored":
        half = len(items) // 2
        return items[: len(items) - half] + items[:half][::-1]
    if style.order == "alternating" and items:
        return ([items[0], other] * len(items))[: len(items)]
    if style.order == "blocks":
        width = math.isqrt(len(items)) + len(items) // 8
        return [items[at // width] for at in range(len(items))]
    if style.order == "last differs" and items:
        return [*items[:-1], other]
    return items
