"""The batches of large inputs: a ladder of sizes, and the largest that the rules allow."""

from __future__ import annotations

import math
from typing import Iterable, Iterator

from reference.constraints.limits import MOST_VALUES
from reference.inputs.collection import Collection, Source
from reference.inputs.scalars import TIGHT
from reference.inputs.styles import Style

FULL = 2**63
RUNGS = (130, 270, 530, 1100)  # just past what 7, 8, 9 and 10 bits can count
PROBE, TOP_RUNG = 3000, 10_000
FULL_TEXT = 2 << 20  # one process makes no further shape at full size past this much
NO_PROBE, USUAL_PROBE = 0, 1  # the tags of a ladder. Any other is the number of a shape

# The first few always run at full size. All are timed at the size of a PROBE, and the judge asks
# for any other that stands out.
ALWAYS_FULL = 6
SHAPES = tuple(style._replace(is_maximal=True) for style in (
    Style(FULL, "any", scalars="middle"),
    Style(FULL, "any", order="falling", shape="complete", scalars="any", sizing="last"),
    Style(FULL, "top", 1, shape="left", scalars="top"),
    Style(FULL, "any", order="rising", shape="right", scalars="below top", sizing="first"),
    Style(FULL, "near", 1, order="last differs", shape="left", scalars="middle"),
    Style(FULL, "apart", 1, shape="zigzag", scalars="apart"),
    Style(FULL, "ends", shape="comb", scalars="top"),
    Style(FULL, "ends", order="rising", shape="comb", scalars="middle"),
    Style(FULL, "ends", order="alternating", scalars="apart"),
    Style(FULL, "near", 2, order="blocks", shape="comb", scalars="middle"),
    Style(FULL, "near", 3, order="mirrored", scalars="middle"),
    Style(FULL, "bottom", 1, shape="complete", scalars="top"),
    Style(FULL, "near", 20, scalars="bottom"),
    Style(FULL, "any", scalars="top", sizing="thin first"),
    Style(FULL, "any", scalars="top", sizing="thin last"),
))


class LargeInputs(Collection):
    def __init__(self, source: Source, seed: int) -> None:
        super().__init__(source, seed)
        sizing = self.plan.sizes if self.plan.arrays else self.plan.slots
        self.top = max((self.rules.box[slot][1] for slot in sizing if slot in self.rules.box),
                       default=TOP_RUNG)

    def add(self, style: Style) -> None:
        """Rules that are only met by chance are met more often by fewer, random values."""
        for attempt in range(4):
            repeats = self.repeats
            if self.offer(self.draft(style)) or self.repeats > repeats:
                return
            size = min(style.size, self.top, MOST_VALUES) // (3 + 3 * attempt)
            style = style._replace(size=size, values="any", order="random", scalars="any")

    def sized(self, shape: Style, items: int) -> Style:
        is_square = self.plan.is_nested and not shape.sizing.startswith("thin")
        if is_square and not self.rules.interface.is_class:
            items = math.isqrt(2 * items)
        return shape._replace(size=min(items, self.top * 2 // 3))

    def magnitudes(self) -> Iterator[Style]:
        """With no array, it is the numbers that make an input large."""
        size = TIGHT
        while (size := size * 2) < self.top:
            yield from [Style(size)] * 4


def ladder(source: Source, seed: int) -> tuple[list[str], list[int]]:
    """In rising sizes, with a tag for each."""
    large = LargeInputs(source, seed)
    probes: dict[str, int] = {}
    for style in () if large.plan.arrays else large.magnitudes():
        large.offer(large.draft(style))
    if large.plan.arrays and large.top > TIGHT:
        for turn, rung in enumerate((*RUNGS, TOP_RUNG)):
            if rung < large.top or large.plan.is_nested and rung < large.top**2:
                shapes = SHAPES[:1] if rung == TOP_RUNG else (*SHAPES[:3], *SHAPES[3 + turn::4])
                for shape in shapes:
                    large.offer(large.draft(large.sized(shape, rung + large.random.randrange(30))))
                large.offer(large.drawn(min(rung, PROBE)))
        for number, shape in enumerate(SHAPES):
            if large.offer(large.draft(large.sized(shape, PROBE))):
                probes[large.texts[-1]] = number if number >= ALWAYS_FULL else USUAL_PROBE
    texts = sorted(large.texts, key=len)
    return texts, [probes.get(text, NO_PROBE) for text in texts]


def largest(source: Source, seed: int, shapes: Iterable[int]) -> list[str]:
    large = LargeInputs(source, seed)
    for number in shapes if source.can_draft else ():
        if sum(map(len, large.texts)) < FULL_TEXT:
            large.add(SHAPES[number])
    return large.texts
