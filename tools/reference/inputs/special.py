"""The numbers at which solutions go wrong."""

from __future__ import annotations

import math
import re
from typing import Iterable

LARGEST = 2**63 - 1
MOST_FROM_A_PAGE = 24
ORDINARY = 12  # the small inputs are full of the numbers up to this


def powers(base: int) -> list[int]:
    return [base**exponent for exponent in range(1, int(math.log(LARGEST, base)) + 1)]


# The limits of the C types are among the powers of 2. These squares just fit them, or just do not.
ROOTS = [math.isqrt(2**bits) + step for bits in (15, 31, 32, 63) for step in (0, 1)]
ALWAYS = [*powers(2), *powers(3), *powers(5), *powers(10), *ROOTS, *(root**2 for root in ROOTS)]


def numbers_in(sentences: Iterable[str]) -> list[int]:
    """A 105 may be a flattened 10^5, but that is among the powers anyway."""
    found = (int(digits) for each in sentences for digits in re.findall(r"\b\d{2,18}\b", each))
    return list(dict.fromkeys(found))[:MOST_FROM_A_PAGE]


def pools(numbers: Iterable[int]) -> list[tuple[int, int, int]]:
    """Each number and its negative, between its neighbours."""
    signed = (sign * each for each in sorted(set(numbers)) if each > ORDINARY for sign in (1, -1))
    return [(each - 1, each, each + 1) for each in signed]
