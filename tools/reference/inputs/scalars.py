"""Chooses the single numbers of an input: its sizes, and scalars such as k or target."""

from __future__ import annotations

from random import Random

from reference.constraints.ranges import Box, Range, narrow, nearest
from reference.inputs.plan import Plan
from reference.inputs.styles import Style, edges_of, with_pool

# A solution may well loop up to a scalar, so a small input keeps it to about this. A much larger
# bound shows that each step is cheap.
CHEAP, CHEAP_UNDER_A_LARGE_BOUND = 100, 10_000
TIGHT = 40  # a bound as low as this allows for exponential work


def cheap_limit(within: Range) -> int:
    """The largest size that is quick whatever the solution does."""
    low, high = within
    return int(max(low, min(high, 4), high * 2 // 3) if high <= TIGHT else high)


def even_out(plan: Plan, box: Box, most: int) -> None:
    """Raises all the sizes together as far as they go, so that m * n <= 10^5 gives a square."""
    low, high = 0, most
    best = dict(box)
    while low < high and len(plan.sizes) > 1:
        middle = (low + high + 1) // 2
        trial = box | {slot: (nearest(middle, box[slot]), box[slot][1]) for slot in plan.sizes}
        if narrow(trial, plan.rules.bounds):
            low, best = middle, trial
        else:
            high = middle - 1
    box.update(best)


def choose_size(random: Random, style: Style, within: Range, is_first: bool) -> int:
    if style.is_maximal:
        return int(nearest(style.size, within))
    wanted = style.size
    if not is_first and random.random() < 0.7:
        wanted = random.randint(0, style.size + style.size // 2)
    if wanted > within[1]:
        wanted = random.randint(within[0], max(within))
    return int(nearest(wanted, within))


def choose_scalar(random: Random, style: Style, within: Range, items: list[int], turn: int) -> int:
    low, high = within
    if style.is_maximal:
        chosen = {"top": high, "below top": high - 1, "middle": (low + high) // 2, "bottom": low}
        chosen["apart"] = high if turn % 2 else low
        return int(nearest(chosen.get(style.scalars, random.randint(low, high)), within))
    if style.pool and (pooled := with_pool(random, style, [low - 1], within)[0]) >= low:
        return pooled
    if items and random.random() < 0.5:  # what is sought is often an item, or a sum of some
        some = random.choices(items, k=random.choice((1, 1, 2, 3)))
        related = sum(some) + random.choice((0, 0, 0, 0, 1, -1))
        if low <= related <= high:
            return related
    reach = max(CHEAP, min(high // 1000, CHEAP_UNDER_A_LARGE_BOUND), *(abs(x) for x in items))
    if style.values not in ("edges", "top", "bottom", "any"):
        reach = style.size + style.spread
        reach = random.choice((reach, reach, 2))  # a group or a step is often very small
    start = nearest(0, within)
    near = max(low, start - reach), min(high, start + reach)
    if style.values == "edges" or style.size <= 2 and random.random() < 0.5:
        return random.choice(edges_of(near))
    return random.randint(*near)
